// The state that the phases of a turn share.
import type { MutableBoard } from '../board/mutable-board.ts';
import type { BoardPiece, EncodedFields } from '../board/board-piece.ts';
import type { Rulebook } from '../grammar/rulebook.ts';
import type { HookTable } from '../mechanics/mechanic.ts';
import type { Move } from '../words-and-moves.ts';
import type { EventLog } from './event-log.ts';

/** A piece's move to the next cell, whether it walked or was pushed. */
export interface Step {
  piece: BoardPiece;
  from: number;
  to: number;
  /** An index into `DIRECTIONS`. */
  facing: number;
}

/** What a destroyed piece leaves because of HAS, until it is placed on the board. */
export interface Drop {
  /** The piece as it was when it was destroyed. */
  source: EncodedFields;
  nouns: readonly number[];
}

export interface TurnContext {
  board: MutableBoard;
  hooks: HookTable;
  /** The player's move in the turn that is being played. */
  move: Move;
  /** What is in the way in each cell, and the `round` for which it holds. See obstacles.ts. */
  obstacles: { sums: Float64Array; summedInRound: Float64Array };
  /** The steps that no `afterSteps` hook has seen yet. It stays empty if there is no such hook. */
  steps: Step[];
  drops: Drop[];
  /** How many effects mechanics have caused in this turn. */
  effectCount: number;
  /** Records the turn's events. The solver passes `null`, for speed. */
  eventLog: EventLog | null;
  /** The solver's filter, called after each parse. Returning `false` aborts the turn. */
  acceptsRules: ((rules: Rulebook) => boolean) | null;
}
