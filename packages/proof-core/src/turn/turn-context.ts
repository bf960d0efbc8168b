// The state that the phases of a turn share.
import type { MutableBoard } from '../board/mutable-board.ts';
import type { BoardPiece } from '../board/board-piece.ts';
import type { Rulebook } from '../grammar/rulebook.ts';
import type { EventLog } from './event-log.ts';

/**
 * The hooks of a special rule, such as gates or FRAIL. A mechanic must keep no state between turns,
 * because `ProofState` and the solver's stored states hold only the pieces.
 */
export interface TurnMechanic {
  /** Called at the start of a turn, before anything moves. */
  onTurnStart?(): void;
  /** Whether this piece keeps all others out of its cell, whatever the rules say. */
  blocks?(piece: BoardPiece): boolean;
  /** Called at the end of a turn, after SINK, HOT and DEFEAT have acted. */
  onTurnEnd?(eventLog: EventLog | null): void;
}

export interface TurnContext {
  board: MutableBoard;
  mechanics: readonly TurnMechanic[];
  /** By cell index: the sum of what is in the way, and the `movePhase` for which it holds. */
  obstacles: { sums: Int32Array; summedInPhase: Int32Array };
  /** Records the turn's events. The solver passes `null`, for speed. */
  eventLog: EventLog | null;
  /** The solver's filter, called after each parse. Returning `false` aborts the turn. */
  acceptsRules: ((rules: Rulebook) => boolean) | null;
}

/** Why a turn stopped part-way. The board must then be reverted or thrown away. */
export type TurnAbortReason = 'too_many_readings' | 'too_many_things' | 'not_allowed';
