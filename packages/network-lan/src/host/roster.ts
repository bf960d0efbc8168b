import { MAX_PLAYERS, type Lobby, type PlayerSetup } from '@void-gladiator/protocol';
import { MAX_SPECTATORS, type JoinMessage } from '@void-gladiator/protocol/wire';
import { makeUniquePlayerName, sanitizePlayerName } from '../player-names.ts';
import type { GuestConnection } from './guest-connection.ts';

/** A player or spectator whom the host has admitted. */
export interface Guest {
  player: PlayerSetup;
  ready: boolean;
  /** False for a guest who asked only to spectate, and so is never given a seat. */
  wantsSeat: boolean;
  /** The secret with which the guest can get their seat back after a disconnection. */
  rejoinToken: string;
  /** The connection is `null` while a disconnected guest's seat is kept for them. */
  connection: GuestConnection | null;
  /** How many inputs have arrived on the connection. */
  inputCount: number;
}

/** Everyone in a hosted game, and the difficulty that the host has chosen. */
export interface Roster {
  host: PlayerSetup;
  difficulty: string;
  /** The guests who play, in seat order. The host has seat 0, so the first guest has seat 1. */
  seated: Guest[];
  /** The guests who watch, in order of arrival. Some may be waiting for a seat. */
  spectators: Guest[];
}

export const listGuests = ({ seated, spectators }: Roster): Guest[] => [...seated, ...spectators];

export const hasFreeSeat = ({ seated }: Roster): boolean => 1 + seated.length < MAX_PLAYERS;

export const hasRoomForSpectator = ({ spectators }: Roster): boolean =>
  spectators.length < MAX_SPECTATORS;

/** Returns the guest's seat, which is their player index in a match, or `null` for a spectator. */
export function findSeat({ seated }: Roster, guest: Guest): number | null {
  const index = seated.indexOf(guest);
  return index < 0 ? null : index + 1;
}

export const createGuest = (join: JoinMessage, rejoinToken: string): Guest => ({
  player: join.entrant,
  ready: false,
  wantsSeat: !join.spectate,
  rejoinToken,
  connection: null,
  inputCount: 0,
});

/** In a full lobby, a newcomer gets the seat of a guest who has dropped out. */
export function freeHeldSeat(roster: Roster): void {
  const away = roster.seated.find(({ connection }) => !connection);
  roster.seated = roster.seated.filter((guest) => guest !== away);
}

/**
 * Frees the seats of disconnected guests who are not ready, and gives free seats to the guests who
 * have waited longest.
 */
export function reassignSeats(roster: Roster): void {
  roster.seated = roster.seated.filter(({ connection, ready }) => connection || ready);
  for (const guest of roster.spectators)
    if (guest.wantsSeat && hasFreeSeat(roster)) roster.seated.push(guest);
  roster.spectators = roster.spectators.filter((guest) => !roster.seated.includes(guest));
}

/** Builds the lobby that everyone sees, with names that are sanitized and unique. */
export function buildLobby({ host, difficulty, seated, spectators }: Roster): Lobby {
  const seats = [
    { name: sanitizePlayerName(host.name), gladiator: host.gladiator, ready: true, present: true },
  ];
  for (const { player, ready, connection } of seated) {
    const takenNames = seats.map(({ name }) => name);
    const name = makeUniquePlayerName(player.name, takenNames);
    seats.push({ name, gladiator: player.gladiator, ready, present: connection !== null });
  }
  return { difficulty, seats, spectators: spectators.length };
}
