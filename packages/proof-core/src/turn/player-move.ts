// The first part of a turn: each thing that is YOU faces the direction of the player's move and
// steps. The thing furthest in that direction goes first.
import { setFacing, propertyMaskOf } from '../board/mutable-board.ts';
import { encodePiece, type BoardPiece } from '../board/board-piece.ts';
import { YOU_BIT } from '../grammar/rulebook.ts';
import type { Move } from '../words-and-moves.ts';
import { facingOfMove, cellOffsetOf, tryStepAndPush } from './push.ts';
import type { TurnContext } from './turn-context.ts';

export function moveYouThings(context: TurnContext, move: Move): void {
  if (move === 'w') return;
  const { board } = context;
  const facing = facingOfMove(move);
  const offset = cellOffsetOf(board, facing);
  const youThings: BoardPiece[] = [];
  for (const piece of board.pieces) {
    if ((propertyMaskOf(board, piece) & YOU_BIT) === 0) continue;
    setFacing(board, piece, facing);
    youThings.push(piece);
  }
  // Things in one cell are ordered by their encoded state, not their id, so equal boards play out
  // equally.
  if (youThings.length > 1)
    youThings.sort((a, b) => (b.cell - a.cell) * offset || encodePiece(a) - encodePiece(b));

  board.movePhase++;
  for (const thing of youThings) {
    if (thing.movedInPhase === board.movePhase) continue;
    if (!tryStepAndPush(context, thing, 'player')) context.eventLog?.bumped(thing, 'player');
  }
}
