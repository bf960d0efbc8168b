import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** The repository's root folder. */
export const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

/** Variables of a test runner, CI or the developer's terminal, which would affect Nx or the game. */
const RUNNER_VARIABLE =
  /^(NX_|VITEST|GITHUB_|TEAMCITY_|TMUX|TERM_PROGRAM|LC_|SSH_(CLIENT|TTY)|(CI|TEST|STY|WT_SESSION|NODE_DISABLE_COLORS|NODE_ENV|FORCE_COLOR|NO_COLOR)$)/;

/**
 * The environment of a player's shell, in a terminal with truecolor and UTF-8. The player is on SSH,
 * so the game starts no sound process, and nothing plays on the developer's speakers.
 */
export const PLAYER_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([key]) => !RUNNER_VARIABLE.test(key))),
  TERM: 'xterm-256color',
  COLORTERM: 'truecolor',
  LANG: 'C.UTF-8',
  SSH_CONNECTION: '127.0.0.1 50000 127.0.0.1 22',
};

/** Keeps a game from listening, announcing or searching beyond loopback, whatever else `env` lacks. */
export const confineToLoopback = (env) => ({ VOID_GLADIATOR_BIND: '127.0.0.1', ...env });

/** Runs a command with no terminal, and returns its exit code and output. */
export const runPiped = ([file, ...args], { env = PLAYER_ENV, ...options } = {}) =>
  new Promise((resolve) => {
    execFile(
      file,
      args,
      { cwd: ROOT, env: confineToLoopback(env), ...options },
      (error, stdout, stderr) =>
        resolve({ exitCode: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
