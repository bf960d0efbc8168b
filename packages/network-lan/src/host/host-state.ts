import type { RunOptions } from '@void-gladiator/protocol';
import type { HostMessage } from '@void-gladiator/protocol/wire';
import { encodeMessage } from '../connection/connection.ts';
import type { CommandQueue } from './command-queue.ts';
import type { LobbyBroadcaster } from './lobby-broadcaster.ts';
import type { ReplaySender } from './replay-sender.ts';
import { listGuests, reassignSeats, type Roster } from './roster.ts';
import type { SeatHolds } from './seat-holds.ts';
import type { ViewBroadcaster } from './view-broadcaster.ts';

export interface FinishedMatch {
  result: Omit<Extract<HostMessage, { type: 'missed_match' }>, 'type' | 'seat'>;
  /** Empty if there is none to send. */
  replay: Uint8Array;
  /** The seat of each player who has yet to get the result and all of the replay, by rejoin token. */
  owedSeats: Map<string, number>;
}

/** What a host's session keeps about its admitted guests and the current match. */
export interface HostState {
  roster: Roster;
  /** The gladiators that a guest may choose from. */
  gladiatorIds: readonly string[];
  lobbyBroadcaster: LobbyBroadcaster;
  viewBroadcaster: ViewBroadcaster;
  replaySender: ReplaySender;
  seatHolds: SeatHolds;
  createRejoinToken(): string;
  /** The running match, or `null` while everyone is in the lobby. */
  match: { options: RunOptions; paused: boolean; commandQueue: CommandQueue } | null;
  /** The last match, until the next one starts. */
  finishedMatch: FinishedMatch | null;
}

export function sendToAllGuests({ roster }: HostState, message: HostMessage): void {
  const line = encodeMessage(message);
  for (const { connection } of listGuests(roster)) connection?.write(line);
}

/** Tells the guests of a change to the roster. Between matches, it reassigns the seats first. */
export function refreshLobby({ roster, match, lobbyBroadcaster }: HostState): void {
  if (!match) reassignSeats(roster);
  lobbyBroadcaster.broadcastChange();
}
