import type { Clock } from '@void-gladiator/shared';
import { encodeMessage } from '../connection/connection.ts';
import { LAN_LIMITS } from '../limits.ts';
import { startRepeatingTimer } from '../repeating-timer.ts';
import type { GuestConnection } from './guest-connection.ts';
import { buildLobby, findSeat, listGuests, type Guest, type Roster } from './roster.ts';

const INTERVAL_MS = 100;
const MAX_UPDATES_PER_INTERVAL = (LAN_LIMITS.maxLobbyUpdatesPerSecond * INTERVAL_MS) / 1000;

/**
 * Sends the lobby to the guests when it changes. The rate is limited, so that one guest who keeps
 * changing their choice cannot make the host flood the others.
 */
export interface LobbyBroadcaster {
  /** Sends the lobby to every guest: immediately, or after a short delay if over the rate limit. */
  broadcastChange(): void;
  /** Sends the lobby to these guests despite the rate limit, unless they already have it. */
  sendNow(guests: readonly Guest[]): void;
  stop(): void;
}

export function createLobbyBroadcaster(roster: Roster, clock: Clock): LobbyBroadcaster {
  const lastSentLines = new WeakMap<GuestConnection, string>();
  let changesInInterval = 0;

  function sendNow(guests: readonly Guest[]): void {
    const lobby = buildLobby(roster);
    for (const guest of guests) {
      const line = encodeMessage({ type: 'lobby', lobby, seat: findSeat(roster, guest) });
      if (!guest.connection || lastSentLines.get(guest.connection) === line) continue;
      lastSentLines.set(guest.connection, line);
      guest.connection.write(line);
    }
  }

  return {
    broadcastChange() {
      if (++changesInInterval <= MAX_UPDATES_PER_INTERVAL) sendNow(listGuests(roster));
    },
    sendNow,
    stop: startRepeatingTimer(clock, INTERVAL_MS, () => {
      if (changesInInterval > MAX_UPDATES_PER_INTERVAL) sendNow(listGuests(roster));
      changesInInterval = 0;
    }),
  };
}
