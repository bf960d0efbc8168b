import {
  createViewDecoder,
  type ConfirmedMovement,
  type GuestResult,
  type GuestState,
  type Lobby,
  type PlayerMovement,
  type RunOptions,
  type View,
} from '@void-gladiator/protocol';
import {
  PlayerMovementSchema,
  type HostMessage,
  type InputAck,
} from '@void-gladiator/protocol/wire';
import * as v from 'valibot';
import { decompressView } from '../view-compression.ts';

/** A message from the host that changes the lobby or the match. */
export type StateUpdateMessage = Exclude<
  HostMessage,
  { type: 'welcome' | 'goodbye' | 'beat' | 'replay_part' }
>;

interface RunningMatch {
  options: RunOptions;
  decoder: ReturnType<typeof createViewDecoder>;
  view: View | null;
  confirmed: ConfirmedMovement | null;
  paused: boolean;
}

/** Keeps a guest's copy of the lobby and the match, built from the host's messages. */
export interface GuestStateTracker {
  state(): GuestState;
  result(): GuestResult | null;
  confirmedMovement(): ConfirmedMovement | null;
  /**
   * Applies a message, and returns the View in it, if there is one. Throws a RangeError if the
   * message is damaged, out of order, or contradicts an earlier one.
   */
  apply(message: StateUpdateMessage): View | null;
}

function rejectMessage(reason: string): never {
  throw new RangeError(reason);
}

const requireWhole = (movement: InputAck['movement']): PlayerMovement =>
  v.is(PlayerMovementSchema, movement)
    ? movement
    : rejectMessage('The first movement state is incomplete.');

function storeAck(match: RunningMatch, ack: InputAck | undefined): void {
  if (!ack) return;
  const before = match.confirmed?.movement;
  const movement = before ? { ...before, ...ack.movement } : requireWhole(ack.movement);
  match.confirmed = { inputs: ack.inputs, movement };
}

function checkResult(result: GuestResult): GuestResult {
  const { length } = result.view.players;
  if (result.tallies.length !== length) rejectMessage('The tallies are not those of the players.');
  if ((result.seat ?? 0) >= length) rejectMessage('The seat is not in the match.');
  return result;
}

export function createGuestStateTracker(): GuestStateTracker {
  let state: GuestState = { stage: 'joining' };
  let result: GuestResult | null = null;
  let seating: { lobby: Lobby; seat: number | null } | null = null;
  let match: RunningMatch | null = null;

  const requireMatch = (): RunningMatch => match ?? rejectMessage('No match has started.');

  function storeMessage(message: StateUpdateMessage): void {
    switch (message.type) {
      case 'lobby':
        seating = { lobby: message.lobby, seat: message.seat };
        break;
      case 'start_match':
        if (match) rejectMessage('A match is already running.');
        match = {
          options: message.options,
          decoder: createViewDecoder(),
          view: null,
          confirmed: null,
          paused: false,
        };
        result = null;
        break;
      case 'state_snapshot':
        requireMatch().view = requireMatch().decoder.snapshot(decompressView(message.view));
        storeAck(requireMatch(), message.ack);
        break;
      case 'state_delta':
        requireMatch().view = requireMatch().decoder.delta(decompressView(message.view));
        storeAck(requireMatch(), message.ack);
        break;
      case 'pause':
        requireMatch().paused = message.paused;
        break;
      case 'match_end': {
        const { options, view } = requireMatch();
        const { summary, tallies } = message;
        const seat = seating?.seat ?? null;
        result = view && checkResult({ options, view, summary, tallies, seat });
        match = null;
        break;
      }
      case 'missed_match': {
        if (seating || match || result) rejectMessage('A missed match must come first.');
        const { options, summary, tallies, seat } = message;
        const view = createViewDecoder().snapshot(decompressView(message.view));
        result = checkResult({ options, view, summary, tallies, seat });
        break;
      }
    }
  }

  function deriveState(): GuestState {
    if (!seating) return match?.view ? rejectMessage('A View came before the lobby.') : state;
    const seatCount = seating.lobby.seats.length;
    if ((seating.seat ?? 0) >= seatCount) rejectMessage('The seat is not in the lobby.');
    if (!match) return { stage: 'lobby', ...seating };
    // The stage does not change until the match's first View arrives, so that a guest who joins
    // during a match never sees the lobby flash by.
    const { options, view, paused } = match;
    if (!view) return state;
    if (view.players.length !== seatCount) rejectMessage('The players are not those of the lobby.');
    return { stage: 'match', ...seating, options, view, paused };
  }

  return {
    state: () => state,
    result: () => result,
    confirmedMovement: () => match?.confirmed ?? null,
    apply(message) {
      const previousView = match?.view;
      storeMessage(message);
      state = deriveState();
      return match && match.view !== previousView ? match.view : null;
    },
  };
}
