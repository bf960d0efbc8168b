// Plays a turn for the game: takes an immutable state, and returns the next state and the events.
import { piecesOnBoard } from '../board/mutable-board.ts';
import { listPieces, createTurnContextFromState, type ProofState } from '../board/proof-state.ts';
import { encodePiece } from '../board/board-piece.ts';
import { MAX_SENTENCE_READINGS } from '../grammar/parse-sentences.ts';
import type { Move } from '../words-and-moves.ts';
import { createEventLog } from './event-log.ts';
import type { ProofEvent } from './events.ts';
import { MAX_ADDED_PIECES } from './transform.ts';
import type { TurnContext } from './turn-context.ts';
import { runTurnPhases } from './turn-phases.ts';

export interface TurnResult {
  state: ProofState;
  events: ProofEvent[];
  /** Why the move was not played, or `null` if it was. After a refusal, `state` is unchanged. */
  refusal: string | null;
}

const TOO_MANY_READINGS = `That would give the words over ${MAX_SENTENCE_READINGS} readings.`;
const TOO_MANY_THINGS = `That would add over ${MAX_ADDED_PIECES} things to the board.`;
const ALREADY_WON = 'The proof is already won.';

/** A gate's opening or shutting is reported at the end of the turn before it takes effect. */
function gateEvents(before: ProofState, after: ProofState): ProofEvent[] {
  if (!before.compiled.names.includes('gate')) return [];
  const wasOpen = new Set(listPieces(before).flatMap(({ id, open }) => (open ? [id] : [])));
  return listPieces(after)
    .filter(
      ({ id, kind, name, open }) => kind === 'thing' && name === 'gate' && open !== wasOpen.has(id),
    )
    .map(({ id, kind, name, x, y, open }) => ({
      type: open ? 'gate_opened' : 'gate_shut',
      id,
      kind,
      name,
      at: { x, y },
    }));
}

function playTurn(context: TurnContext, state: ProofState, move: Move): Omit<TurnResult, 'events'> {
  if (state.won) return { state, refusal: ALREADY_WON };
  const outcome = runTurnPhases(context, move);
  if (outcome === 'too_many_readings') return { state, refusal: TOO_MANY_READINGS };
  if (outcome === 'too_many_things') return { state, refusal: TOO_MANY_THINGS };
  const { board } = context;
  const pieces = piecesOnBoard(board).map((piece) => ({ id: piece.id, code: encodePiece(piece) }));
  const won = outcome === 'won';
  return { state: { compiled: state.compiled, pieces, nextId: board.nextId, won }, refusal: null };
}

/** Plays a turn that nobody watches, which is faster. */
export const takeTurnWithoutEvents = (state: ProofState, move: Move): Omit<TurnResult, 'events'> =>
  playTurn(createTurnContextFromState(state), state, move);

export function takeTurn(state: ProofState, move: Move): TurnResult {
  const context = createTurnContextFromState(state);
  const eventLog = createEventLog(context.board);
  const { state: next, refusal } = playTurn({ ...context, eventLog }, state, move);
  if (refusal !== null) return { state, events: [], refusal };
  const { events } = eventLog;
  const wins = next.won ? events.splice(-1) : [];
  return { state: next, events: [...events, ...gateEvents(state, next), ...wins], refusal: null };
}
