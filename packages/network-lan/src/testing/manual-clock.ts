import type { Clock } from '../link/clock.ts';

export interface ManualClock extends Clock {
  advance(ms: number): void;
  runningTimers(): number;
}

/** Time that passes only when told to. A match played faster than life needs one at both ends. */
export function createManualClock(): ManualClock {
  const timers = new Set<{ dueMs: number; ms: number; act: () => void }>();
  let nowMs = 0;
  return {
    nowMs: () => nowMs,
    every(ms, act) {
      const timer = { dueMs: nowMs + ms, ms, act };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    advance(ms) {
      const untilMs = nowMs + ms;
      for (;;) {
        const [next] = [...timers].sort((a, b) => a.dueMs - b.dueMs);
        if (!next || next.dueMs > untilMs) break;
        nowMs = next.dueMs;
        next.dueMs += next.ms;
        next.act();
      }
      nowMs = untilMs;
    },
    runningTimers: () => timers.size,
  };
}
