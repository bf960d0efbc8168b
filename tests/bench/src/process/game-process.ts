import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import pty, { type IPty } from '@lydell/node-pty';
import { MIN_WINDOW } from '@void-gladiator/protocol';
import { ROOT, SCRATCH } from '../paths.ts';

export const END_OF_FRAME = '\x1b[?2026l';

/** Returns the path of a fresh build of the game. */
export function buildGame(): string {
  const bundle = join(mkdtempSync(join(SCRATCH, 'game-')), 'void-gladiator.js');
  execFileSync(process.execPath, [join(ROOT, 'apps/cli-game/bundle.js'), bundle]);
  return bundle;
}

/** Runs Node on a pseudo-terminal, with an empty data folder and no inherited environment. */
export function launchNode(args: string[], env: Record<string, string> = {}): IPty {
  const home = mkdtempSync(join(SCRATCH, 'home-'));
  return pty.spawn(process.execPath, args, {
    cols: MIN_WINDOW.columns,
    rows: MIN_WINDOW.rows,
    env: { TERM: 'xterm-256color', COLORTERM: 'truecolor', VOID_GLADIATOR_HOME: home, ...env },
  });
}

/** Calls back as soon as a frame's last byte arrives, however reads split the output. */
export function onFrame(game: IPty, take: (text: string) => void): void {
  let unfinished = '';
  game.onData((text) => {
    const frames = (unfinished + text).split(END_OF_FRAME);
    unfinished = frames.pop() ?? '';
    frames.forEach((frame) => take(frame));
  });
}

export const exitOf = (child: IPty): Promise<number> =>
  new Promise((resolve) => child.onExit(({ exitCode, signal }) => resolve(signal || exitCode)));

const PATIENCE_MS = 150_000;

/** Ends the child after `work`, which fails if the child ends first. */
export async function whileRunning<Result>(child: IPty, work: Promise<Result>): Promise<Result> {
  const exit = exitOf(child);
  const limit = setTimeout(() => child.kill('SIGKILL'), PATIENCE_MS);
  try {
    const early = exit.then((code) => Promise.reject(new Error(`ended too soon, with ${code}`)));
    return await Promise.race([work, early]);
  } finally {
    clearTimeout(limit);
    child.kill('SIGKILL');
    await exit;
  }
}

/** A press and a release, as a terminal with the kitty keyboard protocol sends them. */
export function tap(game: IPty, key: string): void {
  const code = key.codePointAt(0);
  game.write(`\x1b[${code}u\x1b[${code};1:3u`);
}
