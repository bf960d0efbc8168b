import type { Clock } from '@void-gladiator/shared';

/**
 * Creates a clock that runs at `speed()` times the speed of `real`. Slowing the game this way keeps
 * its ticks evenly spaced, whereas skipping ticks would make motion judder.
 */
export function createScaledClock(real: Clock, speed: () => number): Clock {
  let lastRealMs = real.nowMs();
  let scaledMs = 0;
  return {
    nowMs() {
      const realMs = real.nowMs();
      scaledMs += (realMs - lastRealMs) * speed();
      lastRealMs = realMs;
      return scaledMs;
    },
    after: (delayMs, call) => real.after(Math.ceil(delayMs / speed()), call),
  };
}
