import type { Clock } from '@void-gladiator/shared';
import type { ReceiveLimits } from '../limits.ts';

/**
 * Returns a token bucket: a function that counts one message, and returns whether it is allowed.
 */
export function createRateLimiter(
  { maxMessagesPerSecond, maxBurstMessages }: ReceiveLimits,
  clock: Clock,
): () => boolean {
  let tokens = maxBurstMessages;
  let lastMs = clock.nowMs();
  return () => {
    const nowMs = clock.nowMs();
    const refill = ((nowMs - lastMs) / 1000) * maxMessagesPerSecond;
    tokens = Math.min(maxBurstMessages, tokens + refill) - 1;
    lastMs = nowMs;
    return tokens >= 0;
  };
}
