import type { Clock } from '@void-gladiator/shared';

/**
 * Returns a function that counts one event for a key, and returns whether it is allowed. Every count
 * is forgotten each second, so many different keys cannot use up memory.
 */
export function createPerSecondLimit(max: number, clock: Clock): (key?: string) => boolean {
  const counts = new Map<string, number>();
  let resetAtMs = -Infinity;
  return (key = '') => {
    if (clock.nowMs() >= resetAtMs) {
      counts.clear();
      resetAtMs = clock.nowMs() + 1000;
    }
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count <= max;
  };
}
