import { createInitialProofState, type ProofState } from '../board/proof-state.ts';
import { takeTurnWithoutEvents } from '../turn/take-turn.ts';
import type { Level } from '../pack/pack-types.ts';
import type { Move } from '../words-and-moves.ts';

/** The result of playing a list of moves from the start of a level. */
export interface Playthrough {
  state: ProofState;
  won: boolean;
  /** The number of turns played. Refused moves, and moves after a win, do not count. */
  moves: number;
  /** The moves that were refused. `move` is the position in the list, counted from 1. */
  refusals: { move: number; message: string }[];
}

export function playMoves(level: Level, moves: readonly Move[]): Playthrough {
  let state = createInitialProofState(level);
  let turns = 0;
  const refusals: Playthrough['refusals'] = [];
  for (const [index, move] of moves.entries()) {
    if (state.won) break;
    const turn = takeTurnWithoutEvents(state, move);
    state = turn.state;
    if (turn.refusal === null) turns++;
    else refusals.push({ move: index + 1, message: turn.refusal });
  }
  return { state, won: state.won, moves: turns, refusals };
}
