// The pixel look on a terminal that takes far fewer bytes than the game would send.
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { IPty } from '@lydell/node-pty';
import { parseReplayFile } from '@void-gladiator/replay';
import { PIXEL_DISPLAY } from '../bot-fights.ts';
import { SCRATCH_FOLDER } from '../paths.ts';
import type { ResultRow } from '../results-table.ts';
import { TICK_MS } from '../timing.ts';
import { bundleGame, onFrame, spawnNodeOnPty, waitForExit } from './game-process.ts';

const KB_PER_SECOND = 40;
const PLAY_MS = 10_000;
/** The first frame and the key that quits are each a tick or two from the run's ends. */
const TOLERANCE_TICKS = 4;

/** After each read, stops reading for as long as a slow link would take to carry it. */
function limitReadRate(game: IPty): void {
  game.onData((text) => {
    game.pause();
    setTimeout(() => game.resume(), Buffer.byteLength(text) / KB_PER_SECOND);
  });
}

export async function measureSlowTerminal(): Promise<ResultRow> {
  const home = mkdtempSync(join(SCRATCH_FOLDER, 'home-'));
  const args = [bundleGame(), 'play', '--seed', 'bench', '--wave', '10', '--graphics', 'pixels'];
  const game = spawnNodeOnPty(args, { VOID_GLADIATOR_HOME: home });
  game.resize(PIXEL_DISPLAY.columns, PIXEL_DISPLAY.rows);
  const exit = waitForExit(game);
  await new Promise((resolve) => onFrame(game, resolve));
  const startMs = performance.now();
  let frames = 0;
  onFrame(game, () => frames++);
  limitReadRate(game);
  await delay(PLAY_MS);
  game.write('\x03');
  const ticksDue = Math.round((performance.now() - startMs) / TICK_MS);
  const framesShown = frames;
  await exit;

  const [name = ''] = readdirSync(join(home, 'replays'));
  const ticks = parseReplayFile({ name, bytes: readFileSync(join(home, 'replays', name)) }).length;
  if (framesShown >= ticksDue - TOLERANCE_TICKS) throw new Error('the terminal was not slow');
  return {
    measure: `pixels on a terminal that takes ${KB_PER_SECOND} kB/s`,
    target: 'no tick lost',
    result: `${ticks} ticks in the time of ${ticksDue}; ${framesShown} frames`,
    met: ticks >= ticksDue - TOLERANCE_TICKS,
  };
}
