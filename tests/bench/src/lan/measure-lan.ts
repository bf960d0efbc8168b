// Runs the co-op measurements, and compares each with its target.
import { bundleGame } from '../bundled-game/game-process.ts';
import { compareWithReference, createReferenceTimer } from '../reference-frame.ts';
import type { MeasurePart, ResultRow } from '../results-table.ts';
import { mean, percentile } from '../statistics.ts';
import { TICK_MS } from '../timing.ts';
import { timeGuestKeysMs } from './guest-key-latency.ts';
import { countGuestBytes, timeHostNetworkMicroseconds } from './lockstep-match.ts';
import { measurePrediction } from './measure-prediction.ts';
import { laggingRoute } from './network-routes.ts';

const MAX_KEY_TICKS = 2;
const MAX_KB_PER_SECOND = 50;
/** The target for the host's mean time on three guests in one tick, in reference frames. */
const MAX_HOST_COST_RATIO = 2.85;
const HOST_COST_ROUNDS = 3;
const LAST_ACT_WAVES = [21, 22, 23, 24, 25, 26, 27, 28, 29, 30];

async function measureGuestKey(): Promise<ResultRow> {
  const latenciesMs = await timeGuestKeysMs(bundleGame(), laggingRoute);
  const p95Ms = percentile(latenciesMs, 0.95);
  const ticks = p95Ms / TICK_MS;
  return {
    measure: "guest's key to own movement, lagging, p95",
    target: `${MAX_KEY_TICKS} ticks`,
    result: `${ticks.toFixed(2)} ticks: ${p95Ms.toFixed(1)} ms, median ${percentile(latenciesMs, 0.5).toFixed(1)}`,
    met: ticks <= MAX_KEY_TICKS,
  };
}

async function measureTraffic(): Promise<ResultRow> {
  const waves: { wave: number; kB: number[] }[] = [];
  for (const wave of LAST_ACT_WAVES)
    waves.push({ wave, kB: (await countGuestBytes(wave)).map((bytes) => bytes / 1000) });
  const kB = waves.flatMap((each) => each.kB);
  const worst = waves.reduce((a, b) => (mean(b.kB) > mean(a.kB) ? b : a));
  const wholeAct = `the act ${mean(kB).toFixed(1)} kB/s over ${kB.length} s`;
  return {
    measure: "traffic of one guest, in the last act's busiest wave",
    target: `${MAX_KB_PER_SECOND} kB/s`,
    result: `${mean(worst.kB).toFixed(1)} kB/s in wave ${worst.wave}; ${wholeAct}; worst second ${Math.max(...kB).toFixed(0)} kB`,
    met: mean(worst.kB) <= MAX_KB_PER_SECOND,
  };
}

async function measureHostCost(): Promise<ResultRow> {
  const timeReference = createReferenceTimer();
  const rounds: number[][] = [];
  let referenceUs = Infinity;
  for (let round = 0; round < HOST_COST_ROUNDS; round++) {
    rounds.push(await timeHostNetworkMicroseconds());
    referenceUs = Math.min(referenceUs, timeReference());
  }
  const timesUs = rounds.reduce((best, round) => (mean(round) < mean(best) ? round : best));
  const measuredUs = mean(timesUs);
  const details = `${(measuredUs / 1000).toFixed(2)} ms, p99 ${(percentile(timesUs, 0.99) / 1000).toFixed(2)}`;
  return {
    measure: "three guests' cost to the host's tick",
    ...compareWithReference({ measuredUs, referenceUs, maxRatio: MAX_HOST_COST_RATIO, details }),
  };
}

export const measure: MeasurePart = async () => [
  await measureGuestKey(),
  ...(await measurePrediction()),
  await measureTraffic(),
  await measureHostCost(),
];
