// A mechanic adds to the core rules through hooks that a turn calls. Gates, FRAIL, a pack's own
// properties and a trusted pack's code are all mechanics.
import type { MutableBoard } from '../board/mutable-board.ts';
import type { BoardPiece } from '../board/board-piece.ts';
import type { EventLog } from '../turn/event-log.ts';
import type { Step, TurnContext } from '../turn/turn-context.ts';

export type PhaseHook = (context: TurnContext) => void;

export interface MechanicHooks {
  /** A position has been loaded. The solver plays several turns from it, so change nothing here. */
  positionLoaded(): void;
  /** Whether this piece keeps all others out of its cell, whatever the rules say. */
  blocks(piece: BoardPiece): boolean;
  /** Whether the piece is drawn open between turns, as a gate can be. */
  isDrawnOpen(piece: BoardPiece): boolean;
  /** A line about the mechanic's state, for the board to show. It may be empty. */
  describe(): string;

  /** Before the player moves. */
  turnStart: PhaseHook;
  /** After each round of movement in which something stepped. */
  afterSteps(context: TurnContext, steps: readonly Step[]): void;
  /** After the player and the automata have moved. */
  afterMoves: PhaseHook;
  /** After SINK, HOT and DEFEAT have acted, and before the check for a win. */
  turnEnd: PhaseHook;
  /** Adds events that describe the finished turn. The solver does not call it. */
  reportTurn(eventLog: EventLog): void;
}

/** For each hook, the functions of the level's mechanics, in the order of the registry. */
export type HookTable = { readonly [Name in keyof MechanicHooks]: readonly MechanicHooks[Name][] };

/**
 * Returns a mechanic's hooks for a board, or `null` if the level has no use for it. Whatever must
 * last from one turn to the next belongs in the pieces or in `board.mechanicStates`, since undo and
 * the solver restore nothing else.
 */
export type Mechanic = (board: MutableBoard) => Partial<MechanicHooks> | null;
