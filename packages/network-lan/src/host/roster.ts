// Who has been let in, and where they sit.
import { randomUUID } from 'node:crypto';
import { MAX_PLAYERS, type PlayerSetup, type Lobby } from '@void-gladiator/protocol';
import { MAX_SPECTATORS, type JoinMessage } from '@void-gladiator/protocol/wire';
import { plainName, uniqueName } from '../names.ts';
import type { Peer } from './peer.ts';

export interface Guest {
  entrant: PlayerSetup;
  ready: boolean;
  /** Unset for one who came only to watch. */
  wantsSeat: boolean;
  token: string;
  /** `null` while their place in a match is kept. */
  peer: Peer | null;
}

export interface Roster {
  host: PlayerSetup;
  difficulty: string;
  /** Players 1 and up. */
  seated: Guest[];
  watching: Guest[];
}

export const guestsOf = ({ seated, watching }: Roster): Guest[] => [...seated, ...watching];

export const hasFreeSeat = ({ seated }: Roster): boolean => 1 + seated.length < MAX_PLAYERS;

export const hasRoomToWatch = ({ watching }: Roster): boolean => watching.length < MAX_SPECTATORS;

export function seatOf({ seated }: Roster, guest: Guest): number | null {
  const index = seated.indexOf(guest);
  return index < 0 ? null : index + 1;
}

export const newGuest = ({ entrant, spectate }: JoinMessage): Guest => ({
  entrant,
  ready: false,
  wantsSeat: !spectate,
  token: randomUUID(),
  peer: null,
});

/** Between matches: the absent lose their seats, to those who have waited longest. */
export function reseat(roster: Roster): void {
  roster.seated = roster.seated.filter(({ peer }) => peer);
  for (const guest of roster.watching)
    if (guest.wantsSeat && hasFreeSeat(roster)) roster.seated.push(guest);
  roster.watching = roster.watching.filter((guest) => !roster.seated.includes(guest));
}

export function lobbyOf({ host, difficulty, seated, watching }: Roster): Lobby {
  const seats = [
    { name: plainName(host.name), gladiator: host.gladiator, ready: true, present: true },
  ];
  for (const { entrant, ready, peer } of seated) {
    const taken = seats.map(({ name }) => name);
    const name = uniqueName(entrant.name, taken);
    seats.push({ name, gladiator: entrant.gladiator, ready, present: peer !== null });
  }
  return { difficulty, seats, spectators: watching.length };
}
