import { sharesCell } from '../board/board-piece.ts';
import { propertyMaskAt, propertyMaskOf } from '../board/mutable-board.ts';
import { WIN_BIT, YOU_BIT } from '../grammar/rulebook.ts';
import type { TurnContext } from './turn-context.ts';

/** The proof is won if a piece that is YOU is in a cell with one that is WIN, or is WIN itself. */
export function isWon({ board, eventLog }: TurnContext): boolean {
  if ((board.rules.propertiesInUse & WIN_BIT) === 0) return false;
  // Many YOU things can share a cell, whose stack is then read only once.
  let checkedStacks: Set<number> | undefined;
  for (const piece of board.pieces) {
    if (piece.isRemoved || (propertyMaskOf(board, piece) & YOU_BIT) === 0) continue;
    if (checkedStacks?.has(piece.cell)) continue;
    if ((propertyMaskAt(board, piece.cell) & WIN_BIT) !== 0) {
      eventLog?.add(piece, { type: 'won' });
      return true;
    }
    if (sharesCell(piece)) (checkedStacks ??= new Set()).add(piece.cell);
  }
  return false;
}
