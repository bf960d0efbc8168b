import { setTimeout as delay } from 'node:timers/promises';
import type { IPty } from '@lydell/node-pty';
import { createRandom, nextBetween } from '@void-gladiator/shared';
import type { Part } from '../row.ts';
import { percentile, TICK_MS } from '../timing.ts';
import { buildGame, launchNode, tap, whileRunning } from './game-process.ts';
import { watchScreen } from './watch-screen.ts';

const PRESSES = 300;
const MAX_MS = TICK_MS + 5;

/** Pausing and resuming show at once and beyond doubt, and repaint nearly every cell. */
async function timePresses(game: IPty): Promise<number[]> {
  const arrival = watchScreen(game);
  const random = createRandom('latency');
  const latenciesMs: number[] = [];
  await arrival((screen) => screen.includes('WAVE'));
  for (let press = 0; press < PRESSES; press++) {
    await delay(nextBetween(random, 0, TICK_MS));
    const shown = arrival((screen) => screen.includes('Paused') === (press % 2 === 0));
    const pressedMs = performance.now();
    tap(game, 'p');
    latenciesMs.push((await shown) - pressedMs);
  }
  return latenciesMs;
}

export const measure: Part = async () => {
  const game = launchNode([buildGame(), 'play', '--seed', 'bench', '--wave', '5']);
  const latenciesMs = await whileRunning(game, timePresses(game));
  const p99 = percentile(latenciesMs, 0.99);
  return [
    {
      measure: 'key to its frame, p99',
      target: `${MAX_MS.toFixed(1)} ms (a tick + 5)`,
      result: `${p99.toFixed(1)} ms; median ${percentile(latenciesMs, 0.5).toFixed(1)}`,
      met: p99 <= MAX_MS,
    },
  ];
};
