// The time from a key press to the frame that shows it, in the game and in tick-echo.js.
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { IPty } from '@lydell/node-pty';
import { createRandom, randomBetween } from '@void-gladiator/shared';
import { BENCH_FOLDER } from '../paths.ts';
import { createReferenceTimer } from '../reference-frame.ts';
import type { MeasurePart } from '../results-table.ts';
import { percentile } from '../statistics.ts';
import { TICK_MS } from '../timing.ts';
import { bundleGame, killAfter, spawnNodeOnPty, tapKey } from './game-process.ts';
import { watchScreen } from './screen-watcher.ts';

/** Each round presses a key twice in the game, to pause and to resume, and twice in the echo. */
const ROUNDS = 150;
const ROUNDS_PER_REFERENCE_SAMPLE = 30;
/** How far the game's p99 may exceed the echo's, in reference frames. */
const MAX_EXTRA_RATIO = 12;

interface KeyLatencies {
  gameMs: number[];
  echoMs: number[];
  referenceUs: number;
}

/** Uses the pause key, because its effect is unmistakable and repaints nearly every cell. */
async function timePresses(
  game: IPty,
  echo: IPty,
  timeReference: () => number,
): Promise<KeyLatencies> {
  const [waitForGame, waitForEcho] = [watchScreen(game), watchScreen(echo)];
  const random = createRandom('latency');

  async function timePress(child: IPty, waitForFrame: () => Promise<number>): Promise<number> {
    await delay(randomBetween(random, 0, TICK_MS));
    const shownMs = waitForFrame();
    const pressedMs = performance.now();
    tapKey(child, 'p');
    return (await shownMs) - pressedMs;
  }
  const timeGame = (isPaused: boolean): Promise<number> =>
    timePress(game, () => waitForGame((screen) => screen.includes('Paused') === isPaused));
  const timeEcho = (): Promise<number> => timePress(echo, () => waitForEcho(() => true));

  await Promise.all([waitForGame((screen) => screen.includes('WAVE')), waitForEcho(() => true)]);
  const gameMs: number[] = [];
  const echoMs: number[] = [];
  let referenceUs = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    gameMs.push(await timeGame(true));
    // The baselines run while the game is paused, so that the idle gladiator survives.
    if (round % ROUNDS_PER_REFERENCE_SAMPLE === 0)
      referenceUs = Math.min(referenceUs, timeReference());
    echoMs.push(await timeEcho(), await timeEcho());
    gameMs.push(await timeGame(false));
  }
  return { gameMs, echoMs, referenceUs };
}

export const measure: MeasurePart = async () => {
  const timeReference = createReferenceTimer();
  const game = spawnNodeOnPty([bundleGame(), 'play', '--seed', 'bench', '--wave', '5']);
  const echo = spawnNodeOnPty([join(BENCH_FOLDER, 'src/bundled-game/tick-echo.js')]);
  const presses = timePresses(game, echo, timeReference);
  const { gameMs, echoMs, referenceUs } = await killAfter(game, killAfter(echo, presses));
  const [gameP99Ms, echoP99Ms] = [percentile(gameMs, 0.99), percentile(echoMs, 0.99)];
  const extraRatio = ((gameP99Ms - echoP99Ms) * 1000) / referenceUs;
  const times = `${gameP99Ms.toFixed(1)} ms, median ${percentile(gameMs, 0.5).toFixed(1)}`;
  const baselines = `echo ${echoP99Ms.toFixed(1)} ms, reference ${referenceUs.toFixed(0)} µs`;
  return [
    {
      measure: 'key to its frame, p99',
      target: `a 30 Hz echo + ${MAX_EXTRA_RATIO}× the reference`,
      result: `${extraRatio.toFixed(1)}×: ${times}; ${baselines}`,
      met: extraRatio <= MAX_EXTRA_RATIO,
    },
  ];
};
