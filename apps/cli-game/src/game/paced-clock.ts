import type { Clock } from '@void-gladiator/engine-loop';

/** Runs at `pace()` times the speed of `real`. Slowed ticks stay evenly spaced; skipped ones judder. */
export function pacedClock(real: Clock, pace: () => number): Clock {
  let readAtMs = real.nowMs();
  let pacedMs = 0;
  return {
    nowMs() {
      const realMs = real.nowMs();
      pacedMs += (realMs - readAtMs) * pace();
      readAtMs = realMs;
      return pacedMs;
    },
    after: (delayMs, call) => real.after(Math.ceil(delayMs / pace()), call),
  };
}
