import type { Clock } from '../clock.ts';

export interface ManualClock extends Clock {
  /** Moves time forward, and fires each timer that becomes due, earliest first. */
  advance(ms: number): void;
  pendingTimerCount(): number;
}

/** Creates a clock that starts at 0, and moves only when the test calls `advance`. */
export function createManualClock(): ManualClock {
  const timers = new Set<{ dueMs: number; call: () => void }>();
  let nowMs = 0;
  return {
    nowMs: () => nowMs,
    after(delayMs, call) {
      const timer = { dueMs: nowMs + Math.max(0, delayMs), call };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    advance(ms) {
      const untilMs = nowMs + ms;
      for (;;) {
        const [next] = [...timers].sort((a, b) => a.dueMs - b.dueMs);
        if (!next || next.dueMs > untilMs) break;
        timers.delete(next);
        nowMs = next.dueMs;
        next.call();
      }
      nowMs = untilMs;
    },
    pendingTimerCount: () => timers.size,
  };
}
