// Plays a turn for the game: takes an immutable state, and returns the next state and the events.
import { piecesOnBoard } from '../board/mutable-board.ts';
import { createTurnContextFromState, type ProofState } from '../board/proof-state.ts';
import { encodePiece } from '../board/board-piece.ts';
import type { Move } from '../words-and-moves.ts';
import { createEventLog } from './event-log.ts';
import type { ProofEvent } from './events.ts';
import type { TurnContext } from './turn-context.ts';
import { runTurnPhases } from './turn-phases.ts';
import { TurnRefusal } from './turn-refusal.ts';

export interface TurnResult {
  state: ProofState;
  events: ProofEvent[];
  /** Why the move was not played, or `null` if it was. After a refusal, `state` is unchanged. */
  refusal: string | null;
}

const ALREADY_WON = 'The proof is already won.';

function playTurn(context: TurnContext, state: ProofState, move: Move): Omit<TurnResult, 'events'> {
  if (state.won) return { state, refusal: ALREADY_WON };
  const outcome = runTurnPhases(context, move);
  if (outcome instanceof TurnRefusal) return { state, refusal: outcome.message };
  const { compiled, mechanicStates, nextId } = context.board;
  const pieces = piecesOnBoard(context.board).map((piece) => ({
    id: piece.id,
    code: encodePiece(piece),
  }));
  const won = outcome === 'won';
  return { state: { compiled, pieces, mechanicStates, nextId, won }, refusal: null };
}

/** Plays a turn that nobody watches, which is faster. */
export const takeTurnWithoutEvents = (state: ProofState, move: Move): Omit<TurnResult, 'events'> =>
  playTurn(createTurnContextFromState(state), state, move);

export function takeTurn(state: ProofState, move: Move): TurnResult {
  const context = createTurnContextFromState(state);
  const eventLog = createEventLog(context.board);
  const turn = playTurn({ ...context, eventLog }, state, move);
  return { ...turn, events: turn.refusal === null ? eventLog.events : [] };
}
