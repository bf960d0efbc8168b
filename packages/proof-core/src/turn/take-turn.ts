// The turn as the game takes it: from one state to the next, with its events.
import { liveTokens } from '../board/board.ts';
import { listPieces, tableOf, type ProofState } from '../board/proof-state.ts';
import { codeOf } from '../board/token.ts';
import { READING_BUDGET } from '../grammar/sentences.ts';
import type { Move } from '../words.ts';
import { createChronicle } from './chronicle.ts';
import type { ProofEvent } from './events.ts';
import { GROWTH_LIMIT } from './transform.ts';
import { playTurn } from './turn.ts';

export interface TurnResult {
  state: ProofState;
  events: ProofEvent[];
  /** Why the move was not played. `state` is then the one that it was asked of. */
  refusal: string | null;
}

const TOO_MANY_READINGS = `That would give the words over ${READING_BUDGET} readings.`;
const TOO_MANY_THINGS = `That would add over ${GROWTH_LIMIT} things to the board.`;
const ALREADY_WON = 'The proof is already won.';

/** A gate's state is told as soon as it is known: at the end of the turn before it counts. */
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
  const table = tableOf(state);
  const { board } = table;
  const chronicle = createChronicle(board);
  const outcome = playTurn({ ...table, chronicle }, move);
  if (outcome === 'too_many_readings') return refuse(TOO_MANY_READINGS);
  if (outcome === 'too_many_things') return refuse(TOO_MANY_THINGS);

  const next: ProofState = {
    stage: state.stage,
    pieces: liveTokens(board).map((token) => ({ id: token.id, code: codeOf(token) })),
    nextId: board.nextId,
    won: outcome === 'won',
  };
  const { events } = chronicle;
  const wins = next.won ? events.splice(-1) : [];
  return { state: next, events: [...events, ...gateEvents(state, next), ...wins], refusal: null };
}
