import { buildGame } from '../process/game-process.ts';
import type { Part, Row } from '../row.ts';
import { percentile, TICK_MS } from '../timing.ts';
import { timeGuestKeys } from './key-to-screen.ts';
import { countGuestBytes, LATE_WAVE, timeHostLink } from './late-wave.ts';
import { playLive, type Outcome } from './live-match.ts';
import { direct, LAG, lagging } from './route.ts';

const MAX_KB_PER_SECOND = 50;
const MAX_LINK_MS = 1;
const MAX_GAP_MS = 3 * TICK_MS;

const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

function keyRow(way: string, roundTripMs: number, latenciesMs: number[]): Row {
  const mostMs = 2 * TICK_MS + roundTripMs;
  const p95 = percentile(latenciesMs, 0.95);
  return {
    measure: `guest's key to screen, ${way}, p95`,
    target: `${mostMs.toFixed(1)} ms (2 ticks + ${roundTripMs})`,
    result: `${p95.toFixed(1)} ms; median ${percentile(latenciesMs, 0.5).toFixed(1)}`,
    met: p95 <= mostMs,
  };
}

function bytesRow(seconds: number[]): Row {
  const kB = seconds.map((bytes) => bytes / 1000);
  return {
    measure: `traffic of one guest, wave ${LATE_WAVE}`,
    target: `${MAX_KB_PER_SECOND} kB/s`,
    result: `${mean(kB).toFixed(1)} kB/s over ${kB.length} s; worst second ${Math.max(...kB).toFixed(0)} kB`,
    met: mean(kB) <= MAX_KB_PER_SECOND,
  };
}

const linkRow = (timesMs: number[]): Row => ({
  measure: "three guests' cost to the host's tick",
  target: `${MAX_LINK_MS} ms`,
  result: `${mean(timesMs).toFixed(2)} ms; p99 ${percentile(timesMs, 0.99).toFixed(2)}`,
  met: mean(timesMs) <= MAX_LINK_MS,
});

const tally = ({ falls, hurts, score }: Outcome): string =>
  `falls ${falls}, hurt ${hurts}, score ${score}`;

const liveRows = (near: Outcome, far: Outcome): Row[] => [
  {
    measure: 'longest gap between Views, lagging',
    target: `${MAX_GAP_MS.toFixed(0)} ms, none lost`,
    result: `${far.longestGapMs.toFixed(0)} ms, ${far.lostViews} lost; direct ${near.longestGapMs.toFixed(0)} ms`,
    met: far.longestGapMs <= MAX_GAP_MS && far.lostViews === 0,
  },
  {
    measure: 'a bot as the guest, lagging',
    target: 'no more falls than direct',
    result: `${tally(far)}; direct: ${tally(near)}`,
    met: far.falls <= near.falls,
  },
];

export const measure: Part = async () => {
  const bundle = buildGame();
  return [
    keyRow('direct', 0, await timeGuestKeys(bundle, direct)),
    keyRow('lagging', 2 * LAG.delayMs, await timeGuestKeys(bundle, lagging)),
    bytesRow(await countGuestBytes()),
    linkRow(await timeHostLink()),
    ...liveRows(...(await Promise.all([playLive(direct), playLive(lagging)]))),
  ];
};
