// After a match, every guest is sent its result and its replay. A player who is away then, or drops
// out before all has arrived, is sent both if they come back before the next match.
import type { MatchEnding, RunOptions } from '@void-gladiator/protocol';
import { MAX_REPLAY_COPY_BYTES } from '@void-gladiator/protocol/wire';
import { encodeMessage } from '../connection/connection.ts';
import type { GuestConnection } from './guest-connection.ts';
import { sendToAllGuests, type FinishedMatch, type HostState } from './host-state.ts';
import { listGuests, type Guest } from './roster.ts';

function sendReplay(
  { replaySender }: HostState,
  { replay, owedSeats }: FinishedMatch,
  { rejoinToken }: Guest,
  connection: GuestConnection,
): void {
  replaySender.start(connection, replay, () => owedSeats.delete(rejoinToken));
}

/** Call it before the seats are reassigned. `view` is the last View, as a snapshot on the wire. */
export function sendEnding(
  state: HostState,
  { options, view }: { options: RunOptions; view: unknown },
  { summary, tallies, replay: file }: MatchEnding,
): void {
  const { roster } = state;
  const replay = file && file.length <= MAX_REPLAY_COPY_BYTES ? file : new Uint8Array();
  const ending = { summary, tallies, replayBytes: replay.length };
  const owedSeats = new Map(
    roster.seated.map(({ rejoinToken }, index) => [rejoinToken, index + 1]),
  );
  const finished = { result: { ...ending, options, view }, replay, owedSeats };
  state.finishedMatch = view === null ? null : finished;
  sendToAllGuests(state, { type: 'match_end', ...ending });
  for (const guest of listGuests(roster))
    if (guest.connection) sendReplay(state, finished, guest, guest.connection);
}

/** Sends the last match's result and replay, if this guest played in it and has yet to get them. */
export function sendMissedEnding(
  state: HostState,
  guest: Guest,
  connection: GuestConnection,
): void {
  const finished = state.finishedMatch;
  const seat = finished?.owedSeats.get(guest.rejoinToken);
  if (!finished || seat === undefined) return;
  connection.write(encodeMessage({ type: 'missed_match', ...finished.result, seat }));
  sendReplay(state, finished, guest, connection);
}
