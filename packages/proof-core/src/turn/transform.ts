// A rule `A IS B` turns each A into a B, after the player's move and again after things move by
// themselves. A piece transforms at most once a turn, so `A IS B` with `B IS A` swaps the two.
import { setNoun } from '../board/board-changes.ts';
import { nounOf } from '../board/mutable-board.ts';
import type { BoardPiece } from '../board/board-piece.ts';
import { addPiece } from './add-piece.ts';
import type { TurnContext } from './turn-context.ts';

/** The piece itself gets the first noun, and a copy of it gets each of the others. */
export function transformPiece(
  { board, eventLog }: TurnContext,
  piece: BoardPiece,
  nouns: readonly number[],
): BoardPiece[] {
  const before = eventLog === null ? piece : { ...piece };
  const results = nouns.map((_, i) => (i === 0 ? piece : addPiece(board, piece)));
  results.forEach((result, i) => {
    setNoun(board, result, nouns[i] ?? result.name);
    result.sharedCellAtStart = piece.sharedCellAtStart;
  });
  eventLog?.transformed(before, results);
  return results;
}

export function applyTransforms(context: TurnContext): void {
  const { board } = context;
  const { transforms } = board.rules;
  if (transforms === null) return;
  for (const piece of board.pieces) {
    if (piece.isRemoved || piece.transformed) continue;
    const nouns = transforms.get(nounOf(board, piece));
    if (nouns === undefined) continue;
    for (const result of transformPiece(context, piece, nouns)) result.transformed = true;
  }
}
