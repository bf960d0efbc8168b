import { TICKS_PER_SECOND } from '@void-gladiator/protocol';

export const TICK_MS = 1000 / TICKS_PER_SECOND;

function readCpuMicroseconds(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/** Returns the whole process's CPU time while `work` runs, which other programs disturb little. */
export function timeCpuMicroseconds(work: () => void): number {
  const startUs = readCpuMicroseconds();
  work();
  return readCpuMicroseconds() - startUs;
}

export function timeElapsedMs(work: () => void): number {
  const startMs = performance.now();
  work();
  return performance.now() - startMs;
}

/**
 * Starts timing a short piece of work. The returned function gives the microseconds for which this
 * thread was busy: the smaller of the wall time, which also counts other programs, and the
 * process's CPU time, which also counts V8's background threads.
 */
export function startBusyTimer(): () => number {
  const startCpuUs = readCpuMicroseconds();
  const startMs = performance.now();
  return () => {
    const wallUs = (performance.now() - startMs) * 1000;
    const cpuUs = readCpuMicroseconds() - startCpuUs;
    // On some systems the CPU clock moves in steps of several milliseconds, and so reads 0 here.
    return cpuUs > 0 ? Math.min(wallUs, cpuUs) : wallUs;
  };
}

/** Times `work` with `startBusyTimer`. */
export function timeBusyMicroseconds(work: () => void): number {
  const stopTimer = startBusyTimer();
  work();
  return stopTimer();
}

/** Returns the lowest result of each measure. They take turns, so that noise affects all alike. */
export function bestOfRounds(rounds: number, measures: readonly (() => number)[]): number[] {
  let best = measures.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    best = measures.map((measure, i) => Math.min(best[i] ?? Infinity, measure()));
  }
  return best;
}
