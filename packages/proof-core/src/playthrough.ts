import { startProof, takeTurn, type ProofState } from './engine.ts';
import type { Level } from './pack/pack.ts';
import type { Move } from './words.ts';

export interface Playthrough {
  state: ProofState;
  won: boolean;
  /** The turns taken. A refused move takes none, and those after a win are not played. */
  moves: number;
  /** `move` counts from 1. */
  refusals: { move: number; message: string }[];
}

export function playMoves(level: Level, moves: readonly Move[]): Playthrough {
  let state = startProof(level);
  let turns = 0;
  const refusals: Playthrough['refusals'] = [];
  for (const [index, move] of moves.entries()) {
    if (state.won) break;
    const turn = takeTurn(state, move);
    state = turn.state;
    if (turn.refusal === null) turns++;
    else refusals.push({ move: index + 1, message: turn.refusal });
  }
  return { state, won: state.won, moves: turns, refusals };
}
