import type { Clock } from '@void-gladiator/shared';
import { LAN_LIMITS } from '../limits.ts';
import type { Guest } from './roster.ts';

/**
 * A guest who is ready keeps their seat in the lobby for a while after dropping out, since a phone
 * goes to sleep while it waits for the others. These are the timers for that.
 */
export interface SeatHolds {
  /** When the time is up, the guest is no longer ready, which frees the seat. */
  start(guest: Guest): void;
  cancel(guest: Guest): void;
  cancelAll(): void;
}

export function createSeatHolds(clock: Clock, onExpired: () => void): SeatHolds {
  const timers = new Map<Guest, () => void>();

  function cancel(guest: Guest): void {
    timers.get(guest)?.();
    timers.delete(guest);
  }

  function expire(guest: Guest): void {
    timers.delete(guest);
    guest.ready = false;
    onExpired();
  }

  return {
    start(guest) {
      timers.set(
        guest,
        clock.after(LAN_LIMITS.lobbySeatHoldSeconds * 1000, () => expire(guest)),
      );
    },
    cancel,
    cancelAll: () => [...timers.keys()].forEach(cancel),
  };
}
