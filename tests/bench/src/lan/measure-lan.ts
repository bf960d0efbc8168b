// Runs the co-op measurements, and compares each with its target.
import { bundleGame } from '../bundled-game/game-process.ts';
import { compareWithReference, createReferenceTimer } from '../reference-frame.ts';
import type { MeasurePart, ResultRow } from '../results-table.ts';
import { mean, percentile } from '../statistics.ts';
import { TICK_MS } from '../timing.ts';
import { timeGuestKeys } from './guest-key-latency.ts';
import { countGuestBytes, LOCKSTEP_WAVE, timeHostNetworkMicroseconds } from './lockstep-match.ts';
import { directRoute, laggingRoute, type NetworkRoute } from './network-routes.ts';
import { playRealTimeMatch, type RealTimeMatchResult } from './real-time-match.ts';

/** A guest's key may wait for one tick of the guest and one of the host, besides the round trip. */
const MAX_KEY_TICKS = 2;
const MAX_KB_PER_SECOND = 50;
/** The target for the host's mean time on three guests in one tick, in reference frames. */
const MAX_HOST_COST_RATIO = 2.85;
const HOST_COST_ROUNDS = 3;
const MAX_GAP_TICKS = 3;

async function measureGuestKey(
  bundle: string,
  routeName: string,
  route: NetworkRoute,
): Promise<ResultRow> {
  const { gameMs, echoMs } = await timeGuestKeys(bundle, route);
  const p95Ms = percentile(gameMs, 0.95);
  const roundTripMs = percentile(echoMs, 0.5);
  const ticks = (p95Ms - roundTripMs) / TICK_MS;
  const times = `${p95Ms.toFixed(1)} ms, median ${percentile(gameMs, 0.5).toFixed(1)}`;
  return {
    measure: `guest's key to screen, ${routeName}, p95`,
    target: `an echo's round trip + ${MAX_KEY_TICKS} ticks`,
    result: `${ticks.toFixed(2)} ticks: ${times}; echo ${roundTripMs.toFixed(1)} ms`,
    met: ticks <= MAX_KEY_TICKS,
  };
}

async function measureTraffic(): Promise<ResultRow> {
  const kB = (await countGuestBytes()).map((bytes) => bytes / 1000);
  return {
    measure: `traffic of one guest, wave ${LOCKSTEP_WAVE}`,
    target: `${MAX_KB_PER_SECOND} kB/s`,
    result: `${mean(kB).toFixed(1)} kB/s over ${kB.length} s; worst second ${Math.max(...kB).toFixed(0)} kB`,
    met: mean(kB) <= MAX_KB_PER_SECOND,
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

const formatGap = ({ longestGapTicks, longestGapMs }: RealTimeMatchResult): string =>
  `${longestGapTicks.toFixed(1)} ticks (${longestGapMs.toFixed(0)} ms)`;

const formatBotResult = ({ guestFalls, guestHurts, score }: RealTimeMatchResult): string =>
  `falls ${guestFalls}, hurt ${guestHurts}, score ${score}`;

async function measureRealTimeMatches(): Promise<ResultRow[]> {
  const [direct, lagging] = await Promise.all([
    playRealTimeMatch(directRoute),
    playRealTimeMatch(laggingRoute),
  ]);
  return [
    {
      measure: 'longest gap between Views, lagging',
      target: `${MAX_GAP_TICKS} ticks, none lost`,
      result: `${formatGap(lagging)}, ${lagging.lostViews} lost; direct ${formatGap(direct)}`,
      met: lagging.longestGapTicks <= MAX_GAP_TICKS && lagging.lostViews === 0,
    },
    {
      measure: 'a bot as the guest, lagging',
      target: 'no more falls than direct',
      result: `${formatBotResult(lagging)}; direct: ${formatBotResult(direct)}`,
      met: lagging.guestFalls <= direct.guestFalls,
    },
  ];
}

export const measure: MeasurePart = async () => {
  const bundle = bundleGame();
  return [
    await measureGuestKey(bundle, 'direct', directRoute),
    await measureGuestKey(bundle, 'lagging', laggingRoute),
    await measureTraffic(),
    await measureHostCost(),
    ...(await measureRealTimeMatches()),
  ];
};
