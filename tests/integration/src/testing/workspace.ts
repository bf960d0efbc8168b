import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

/** Set by whatever runs the tests. They would change how Nx behaves, or the colours detected. */
const RUNNER_VARIABLE =
  /^(NX_|VITEST|GITHUB_|TEAMCITY_|TMUX|TERM_PROGRAM|(CI|TEST|NODE_ENV|FORCE_COLOR|NO_COLOR)$)/;

/** The environment of a player's shell, in a terminal with truecolor. */
export const PLAYER_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([key]) => !RUNNER_VARIABLE.test(key))),
  TERM: 'xterm-256color',
  COLORTERM: 'truecolor',
};

/** Runs a command to its end, on pipes. */
export const runPiped = ([file, ...args], options = {}) =>
  new Promise((resolve) => {
    execFile(file, args, { cwd: ROOT, env: PLAYER_ENV, ...options }, (error, stdout, stderr) =>
      resolve({ exitCode: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
