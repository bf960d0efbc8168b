// Plays a turn for the game: takes an immutable state, and returns the next state and the events.
import { piecesOnBoard } from '../board/mutable-board.ts';
import { listPieces, createTurnContextFromState, type ProofState } from '../board/proof-state.ts';
import { encodePiece } from '../board/board-piece.ts';
import { MAX_SENTENCE_READINGS } from '../grammar/parse-sentences.ts';
import type { Move } from '../words-and-moves.ts';
import { createEventLog } from './event-log.ts';
import type { ProofEvent } from './events.ts';
import { MAX_ADDED_PIECES } from './transform.ts';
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

export function takeTurn(state: ProofState, move: Move): TurnResult {
  const refuse = (refusal: string): TurnResult => ({ state, events: [], refusal });
  if (state.won) return refuse(ALREADY_WON);
  const context = createTurnContextFromState(state);
  const { board } = context;
  const eventLog = createEventLog(board);
  const outcome = runTurnPhases({ ...context, eventLog }, move);
  if (outcome === 'too_many_readings') return refuse(TOO_MANY_READINGS);
  if (outcome === 'too_many_things') return refuse(TOO_MANY_THINGS);

  const next: ProofState = {
    compiled: state.compiled,
    pieces: piecesOnBoard(board).map((piece) => ({ id: piece.id, code: encodePiece(piece) })),
    nextId: board.nextId,
    won: outcome === 'won',
  };
  const { events } = eventLog;
  const wins = next.won ? events.splice(-1) : [];
  return { state: next, events: [...events, ...gateEvents(state, next), ...wins], refusal: null };
}
