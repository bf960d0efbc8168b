// The phases of a turn, in order: the player's move, transforms, things that move by themselves,
// transforms again, destruction, and the win check. The game and the solver both use this code.
import { createMutableBoard, loadPieces } from '../board/mutable-board.ts';
import type { CompiledLevel } from '../board/compiled-level.ts';
import { sharesCell, type BoardPiece } from '../board/board-piece.ts';
import { updateRules } from '../grammar/parse-sentences.ts';
import type { Move } from '../words-and-moves.ts';
import { runAutoMoves } from './auto-move.ts';
import { applyHazards } from './hazards.ts';
import { createFrailMechanic } from './frail.ts';
import { createGateMechanic } from './gates.ts';
import { reparseRulesIfWordsChanged } from './reparse-rules.ts';
import { moveYouThings } from './player-move.ts';
import { endTurn } from './end-turn.ts';
import type { TurnAbortReason, TurnContext } from './turn-context.ts';
import { applyTransforms } from './transform.ts';

const MECHANICS = [createGateMechanic, createFrailMechanic];

export type TurnOutcome = TurnAbortReason | 'played' | 'won';

export function createTurnContext(compiled: CompiledLevel): TurnContext {
  const board = createMutableBoard(compiled);
  const mechanics = MECHANICS.flatMap((create) => create(board) ?? []);
  const cells = compiled.blocked.length;
  const obstacles = { sums: new Int32Array(cells), summedInPhase: new Int32Array(cells) };
  return { board, mechanics, obstacles, eventLog: null, acceptsRules: null };
}

/**
 * Loads the pieces and parses the rules. Returns `false` if stacked words let the sentences be read
 * in more than `MAX_SENTENCE_READINGS` ways.
 */
export function beginTurn({ board, mechanics }: TurnContext, pieces: BoardPiece[]): boolean {
  loadPieces(board, pieces);
  for (const piece of pieces) piece.sharedCellAtStart = sharesCell(piece);
  for (const mechanic of mechanics) mechanic.onTurnStart?.();
  return updateRules(board);
}

/** Plays one move on the board, in place. Call `beginTurn` or `revertChanges` first. */
export function runTurnPhases(context: TurnContext, move: Move): TurnOutcome {
  moveYouThings(context, move);
  const firstAbort = reparseRulesIfWordsChanged(context) ?? applyTransforms(context);
  if (firstAbort !== null) return firstAbort;
  runAutoMoves(context);
  const secondAbort = reparseRulesIfWordsChanged(context) ?? applyTransforms(context);
  if (secondAbort !== null) return secondAbort;
  applyHazards(context);
  return endTurn(context);
}
