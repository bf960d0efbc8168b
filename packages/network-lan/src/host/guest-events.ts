// What the host does when a guest is admitted, sends a message or disconnects.
import type { PlayerAction } from '@void-gladiator/protocol';
import type { GuestMessage, JoinMessage } from '@void-gladiator/protocol/wire';
import { encodeMessage } from '../connection/connection.ts';
import { findOwedToken, findReturningGuest } from './find-returning-guest.ts';
import type { GuestConnection } from './guest-connection.ts';
import { refreshLobby, type HostState } from './host-state.ts';
import {
  createGuest,
  findSeat,
  freeHeldSeat,
  hasFreeSeat,
  hasRoomForSpectator,
  type Guest,
} from './roster.ts';
import { sendMissedEnding } from './send-ending.ts';

/** These actions are dropped during a pause, since they would take effect as soon as it ends. */
const IGNORED_WHILE_PAUSED: readonly PlayerAction['type'][] = [
  'dash',
  'special',
  'confirm',
  'cancel',
  'buy',
];

/** Gives a guest who passed the handshake their old place, a new seat, or a spectator's place. */
export function admitGuest(state: HostState, connection: GuestConnection, join: JoinMessage): void {
  const { roster, match } = state;
  if (!state.gladiatorIds.includes(join.entrant.gladiator))
    return connection.disconnect('malformed');
  const returning = findReturningGuest(roster, join, connection.hostEndpoint);
  if (returning) return attachConnection(state, returning, connection);

  const takesSeat = !match && !join.spectate;
  if (takesSeat && !hasFreeSeat(roster)) freeHeldSeat(roster);
  if (takesSeat && !hasFreeSeat(roster)) return connection.disconnect('seats_full');
  if (!takesSeat && !hasRoomForSpectator(roster)) return connection.disconnect('stands_full');
  const owedToken = findOwedToken(state, join, connection.hostEndpoint);
  const guest = createGuest(join, owedToken ?? state.createRejoinToken());
  (takesSeat ? roster.seated : roster.spectators).push(guest);
  attachConnection(state, guest, connection);
}

/** Makes this the guest's connection, closing any older one, and sends the game's current state. */
function attachConnection(state: HostState, guest: Guest, connection: GuestConnection): void {
  const { match } = state;
  const oldConnection = guest.connection;
  guest.connection = connection;
  guest.inputCount = 0;
  oldConnection?.disconnect('replaced');
  state.seatHolds.cancel(guest);

  if (guest.wantsSeat)
    connection.write(encodeMessage({ type: 'welcome', token: guest.rejoinToken }));
  if (match) {
    connection.write(encodeMessage({ type: 'start_match', options: match.options }));
    connection.write(encodeMessage({ type: 'pause', paused: match.paused }));
    const seat = findSeat(state.roster, guest);
    // Marking the player absent releases any keys held on the old connection.
    if (seat !== null && oldConnection) match.commandQueue.addPresence(seat, false);
    if (seat !== null) match.commandQueue.addPresence(seat, true);
  } else sendMissedEnding(state, guest, connection);
  refreshLobby(state);
  state.lobbyBroadcaster.sendNow([guest]);
  state.viewBroadcaster.add(connection);
}

export function handleGuestMessage(
  state: HostState,
  guest: Guest,
  connection: GuestConnection,
  message: GuestMessage,
): void {
  const { match } = state;
  const seat = findSeat(state.roster, guest);
  switch (message.type) {
    case 'choose':
      if (!state.gladiatorIds.includes(message.entrant.gladiator))
        return connection.disconnect('malformed');
      // A `choose` that arrives during a match is not an error: it may have been sent earlier.
      if (match || seat === null) return;
      guest.player = message.entrant;
      guest.ready = message.ready;
      return refreshLobby(state);
    case 'input_batch':
      guest.inputCount++;
      // Input that arrives in the lobby is not an error: it may have been sent during the match.
      if (!match || seat === null) return;
      return match.commandQueue.addInput(
        seat,
        guest.inputCount,
        message.actions.filter(
          ({ type }) => !(match.paused && IGNORED_WHILE_PAUSED.includes(type)),
        ),
      );
    case 'seen':
      return state.viewBroadcaster.handleAcknowledgement(connection, message.views);
    case 'replay_seen':
      return state.replaySender.handleAcknowledgement(connection);
    case 'join':
      return connection.disconnect('malformed');
    case 'beat':
      return;
  }
}

/** Removes the guest, unless they are playing in a match or are ready for one: then their seat is kept. */
export function handleGuestDisconnect(state: HostState, guest: Guest): void {
  const { roster, match } = state;
  const seat = findSeat(roster, guest);
  guest.connection = null;
  if (seat === null) roster.spectators = roster.spectators.filter((other) => other !== guest);
  else if (match) match.commandQueue.addPresence(seat, false);
  else if (guest.ready) state.seatHolds.start(guest);
  refreshLobby(state);
}
