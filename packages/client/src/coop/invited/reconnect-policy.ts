import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import type { DisconnectReason } from '@void-gladiator/protocol/wire';

/** Decides when a guest connects again by itself. Only ticks on a visible page are counted. */
export interface ReconnectPolicy {
  tick(isConnected: boolean): void;
  /** Call it when a connection has ended. Returns whether another should be tried. */
  handleClose(goodbye: DisconnectReason | undefined): boolean;
  isRetryDue(): boolean;
}

/** Trying again cannot help with any other reason that a host gives. */
const TEMPORARY_REASONS: readonly DisconnectReason[] = ['busy', 'silent', 'unread', 'flood'];
const RETRY_DELAY_TICKS = TICKS_PER_SECOND;
const GIVE_UP_TICKS = 30 * TICKS_PER_SECOND;
/** A connection that lasts this long has ended the outage. One that keeps breaking has not. */
const STABLE_TICKS = 10 * TICKS_PER_SECOND;

export function createReconnectPolicy(): ReconnectPolicy {
  let now = 0;
  let connectedTicks = 0;
  let hasConnected = false;
  let outageStart: number | null = null;
  let retryAt = 0;
  return {
    tick(isConnected) {
      now++;
      hasConnected ||= isConnected;
      connectedTicks = isConnected ? connectedTicks + 1 : 0;
      if (connectedTicks >= STABLE_TICKS) outageStart = null;
    },
    handleClose(goodbye) {
      retryAt = outageStart === null ? now : now + RETRY_DELAY_TICKS;
      outageStart ??= now;
      const isTemporary = goodbye ? TEMPORARY_REASONS.includes(goodbye) : hasConnected;
      return isTemporary && now - outageStart < GIVE_UP_TICKS;
    },
    isRetryDue: () => now >= retryAt,
  };
}
