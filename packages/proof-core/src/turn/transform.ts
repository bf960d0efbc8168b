// A rule `A IS B` turns each A into a B, after the player's move and again after things move by
// themselves. A thing transforms at most once a turn, so `A IS B` with `B IS A` swaps the two.
import { duplicatePiece, recordPieceChange } from '../board/mutable-board.ts';
import type { BoardPiece } from '../board/board-piece.ts';
import type { TurnAbortReason, TurnContext } from './turn-context.ts';

/** The maximum number of pieces that a board may hold beyond those that its level started with. */
export const MAX_ADDED_PIECES = 1000;

function transformThing(
  { board, eventLog }: TurnContext,
  thing: BoardPiece,
  nouns: readonly number[],
): void {
  recordPieceChange(board, thing);
  const results = nouns.map((_, i) => (i === 0 ? thing : duplicatePiece(board, thing)));
  eventLog?.transformed(thing, results, nouns);
  results.forEach((result, i) => {
    result.name = nouns[i] ?? result.name;
    result.transformed = true;
  });
}

export function applyTransforms(context: TurnContext): TurnAbortReason | null {
  const { board } = context;
  const { transforms } = board.rules;
  if (transforms === null) return null;
  const maxPieces = board.compiled.level.pieces.length + MAX_ADDED_PIECES;
  for (const piece of board.pieces) {
    const nouns = piece.isWord || piece.transformed ? undefined : transforms.get(piece.name);
    if (nouns === undefined) continue;
    transformThing(context, piece, nouns);
    // A turn destroys pieces only after its transforms, so every listed piece is still on the
    // board.
    if (board.pieces.length > maxPieces) return 'too_many_things';
  }
  return null;
}
