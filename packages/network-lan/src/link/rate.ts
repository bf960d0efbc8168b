import type { Allowance } from '../limits.ts';
import type { Clock } from './clock.ts';

/** A token bucket. Each call counts a message, and says whether it is allowed. */
export function createRateLimit(
  { messagesPerSecond, burst }: Allowance,
  clock: Clock,
): () => boolean {
  let left = burst;
  let lastMs = clock.nowMs();
  return () => {
    const nowMs = clock.nowMs();
    left = Math.min(burst, left + ((nowMs - lastMs) / 1000) * messagesPerSecond) - 1;
    lastMs = nowMs;
    return left >= 0;
  };
}
