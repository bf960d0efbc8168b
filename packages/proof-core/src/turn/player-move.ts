// The first part of a turn: each thing that is YOU faces the direction of the player's move and
// steps. The thing furthest in that direction goes first.
import { setFacing } from '../board/board-changes.ts';
import { propertyMaskOf } from '../board/mutable-board.ts';
import { comparePieces, encodePiece, type BoardPiece } from '../board/board-piece.ts';
import { cellOffsetOf, facingOfMove } from '../board/facing.ts';
import { YOU_BIT } from '../grammar/rulebook.ts';
import { mayStillMove, tryStepAndPush } from './push.ts';
import type { TurnContext } from './turn-context.ts';

export function moveYouThings(context: TurnContext): void {
  const { board, move } = context;
  if (move === 'w') return;
  const facing = facingOfMove(move);
  const offset = cellOffsetOf(board.compiled, facing);
  const youThings: BoardPiece[] = [];
  for (const piece of board.pieces) {
    if ((propertyMaskOf(board, piece) & YOU_BIT) === 0 || piece.isRemoved) continue;
    setFacing(board, piece, facing);
    youThings.push(piece);
  }
  // Things in one cell are ordered by their encoded state, not their id, so equal boards play out
  // equally.
  if (youThings.length > 1)
    youThings.sort(
      (a, b) =>
        (b.cell - a.cell) * offset || encodePiece(a) - encodePiece(b) || comparePieces(a, b),
    );

  board.round++;
  for (const thing of youThings) {
    if (!mayStillMove(context, thing)) continue;
    if (!tryStepAndPush(context, thing, 'player')) context.eventLog?.bumped(thing, 'player');
  }
}
