import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import pty, { type IPty } from '@lydell/node-pty';
import { MIN_WINDOW_SIZE } from '@void-gladiator/protocol';
import { REPO_FOLDER, SCRATCH_FOLDER } from '../paths.ts';

/** The sequence that ends a synchronized update, which is the last thing in every frame. */
const END_OF_FRAME = '\x1b[?2026l';

/** Returns the path of a fresh build of the game. */
export function bundleGame(): string {
  const bundle = join(mkdtempSync(join(SCRATCH_FOLDER, 'game-')), 'void-gladiator.js');
  execFileSync(process.execPath, [join(REPO_FOLDER, 'apps/cli-game/bundle.js'), bundle]);
  return bundle;
}

/**
 * Runs Node on a pseudo-terminal, with an empty data folder and no inherited environment.
 * TMPDIR puts the game's compile cache in the scratch folder, which is deleted after the run.
 * SSH_CONNECTION keeps the game silent, so that nothing plays on the developer's speakers.
 * VOID_GLADIATOR_BIND keeps co-op off the developer's network.
 */
export function spawnNodeOnPty(args: string[], env: Record<string, string> = {}): IPty {
  const home = mkdtempSync(join(SCRATCH_FOLDER, 'home-'));
  return pty.spawn(process.execPath, args, {
    cols: MIN_WINDOW_SIZE.columns,
    rows: MIN_WINDOW_SIZE.rows,
    env: {
      TERM: 'xterm-256color',
      COLORTERM: 'truecolor',
      VOID_GLADIATOR_HOME: home,
      VOID_GLADIATOR_BIND: '127.0.0.1',
      TMPDIR: SCRATCH_FOLDER,
      SSH_CONNECTION: '127.0.0.1 50000 127.0.0.1 22',
      ...env,
    },
  });
}

/** Calls back as soon as a frame's last byte arrives, however reads split the output. */
export function onFrame(game: IPty, listener: (text: string) => void): void {
  let unfinished = '';
  game.onData((text) => {
    const frames = (unfinished + text).split(END_OF_FRAME);
    unfinished = frames.pop() ?? '';
    frames.forEach((frame) => listener(frame));
  });
}

/** Resolves with the number of the signal that ended the child, or else with its exit code. */
export const waitForExit = (child: IPty): Promise<number> =>
  new Promise((resolve) => child.onExit(({ exitCode, signal }) => resolve(signal || exitCode)));

const TIMEOUT_MS = 150_000;

/** Waits for `work`, then kills the child. Rejects if the child exits or times out first. */
export async function killAfter<Result>(child: IPty, work: Promise<Result>): Promise<Result> {
  const exit = waitForExit(child);
  const timeout = setTimeout(() => child.kill('SIGKILL'), TIMEOUT_MS);
  try {
    const earlyExit = exit.then((code) =>
      Promise.reject(new Error(`ended too soon, with ${code}`)),
    );
    return await Promise.race([work, earlyExit]);
  } finally {
    clearTimeout(timeout);
    child.kill('SIGKILL');
    await exit;
  }
}

/** Sends a key press and its release, in the kitty keyboard protocol. */
export function tapKey(game: IPty, key: string): void {
  const code = key.codePointAt(0);
  game.write(`\x1b[${code}u\x1b[${code};1:3u`);
}
