import { TICKS_PER_SECOND } from '@void-gladiator/protocol';

export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** The CPU time of the whole process while `work` runs, which a busy machine disturbs little. */
export function cpuMicroseconds(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

export function elapsedMs(work: () => void): number {
  const startMs = performance.now();
  work();
  return performance.now() - startMs;
}

/** The least result of each measure. They take turns, so that a slow spell falls on all alike. */
export function bestOfRounds(rounds: number, measures: readonly (() => number)[]): number[] {
  let best = measures.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    best = measures.map((measure, i) => Math.min(best[i] ?? Infinity, measure()));
  }
  return best;
}

/** By nearest rank. `share` is 0.5 for the median, and 0.99 for p99. */
export function percentile(values: readonly number[], share: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
  if (value === undefined) throw new Error('nothing was measured');
  return value;
}
