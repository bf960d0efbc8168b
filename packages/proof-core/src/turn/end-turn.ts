// The last part of a turn: FRAIL things crumble, the rules are parsed once more, and the proof is
// won if a thing that is YOU shares a cell with a thing that is WIN.
import { sharesCell } from '../board/board-piece.ts';
import { propertyMaskOf } from '../board/mutable-board.ts';
import { WIN_BIT, YOU_BIT } from '../grammar/rulebook.ts';
import { propertyMaskAt } from './hazards.ts';
import { reparseRulesIfWordsChanged } from './reparse-rules.ts';
import type { TurnAbortReason, TurnContext } from './turn-context.ts';

function isWon({ board, eventLog }: TurnContext): boolean {
  if ((board.rules.propertiesInUse & WIN_BIT) === 0) return false;
  // Many YOU things can share a cell, whose stack is then read only once.
  let checkedStacks: Set<number> | undefined;
  for (const piece of board.pieces) {
    if (piece.isRemoved || (propertyMaskOf(board, piece) & YOU_BIT) === 0) continue;
    if (checkedStacks?.has(piece.cell)) continue;
    if ((propertyMaskAt(board, piece.cell) & WIN_BIT) !== 0) {
      eventLog?.won(piece);
      return true;
    }
    if (sharesCell(piece)) (checkedStacks ??= new Set()).add(piece.cell);
  }
  return false;
}

export function endTurn(context: TurnContext): TurnAbortReason | 'played' | 'won' {
  for (const mechanic of context.mechanics) mechanic.onTurnEnd?.(context.eventLog);
  return reparseRulesIfWordsChanged(context) ?? (isWon(context) ? 'won' : 'played');
}
