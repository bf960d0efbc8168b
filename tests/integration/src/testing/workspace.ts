import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** The repository's root folder. */
export const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

/** Variables set by a test runner or CI, which would affect Nx or the game's colour detection. */
const RUNNER_VARIABLE =
  /^(NX_|VITEST|GITHUB_|TEAMCITY_|TMUX|TERM_PROGRAM|(CI|TEST|NODE_ENV|FORCE_COLOR|NO_COLOR)$)/;

/** The environment of a player's shell, in a terminal with truecolor. */
export const PLAYER_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([key]) => !RUNNER_VARIABLE.test(key))),
  TERM: 'xterm-256color',
  COLORTERM: 'truecolor',
};

/** Runs a command with no terminal, and returns its exit code and output. */
export const runPiped = ([file, ...args], options = {}) =>
  new Promise((resolve) => {
    execFile(file, args, { cwd: ROOT, env: PLAYER_ENV, ...options }, (error, stdout, stderr) =>
      resolve({ exitCode: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
