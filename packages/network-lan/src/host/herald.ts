// Keeps guests' lobbies up to date. One restless guest must not make the host flood the others.
import { LAN_LIMITS } from '../limits.ts';
import type { Clock } from '../link/clock.ts';
import { lineOf } from '../link/link.ts';
import type { Peer } from './peer.ts';
import { guestsOf, lobbyOf, seatOf, type Guest, type Roster } from './roster.ts';

const ROUND_MS = 100;
const MAX_PER_ROUND = (LAN_LIMITS.lobbiesPerSecond * ROUND_MS) / 1000;

export interface Herald {
  /** Tells everyone of a change: at once, or at the round's end if there have been many. */
  announce(): void;
  /** Tells these at once, unless they know. */
  update(guests: readonly Guest[]): void;
  stop(): void;
}

export function createHerald(roster: Roster, clock: Clock): Herald {
  const lastLines = new WeakMap<Peer, string>();
  let changes = 0;

  function update(guests: readonly Guest[]): void {
    const lobby = lobbyOf(roster);
    for (const guest of guests) {
      const line = lineOf({ type: 'lobby', lobby, seat: seatOf(roster, guest) });
      if (!guest.peer || lastLines.get(guest.peer) === line) continue;
      lastLines.set(guest.peer, line);
      guest.peer.write(line);
    }
  }

  return {
    announce() {
      if (++changes <= MAX_PER_ROUND) update(guestsOf(roster));
    },
    update,
    stop: clock.every(ROUND_MS, () => {
      if (changes > MAX_PER_ROUND) update(guestsOf(roster));
      changes = 0;
    }),
  };
}
