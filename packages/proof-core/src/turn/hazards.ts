// Destroys pieces once all of a turn's movement is over. In each cell, a SINK thing destroys
// everything, then a HOT thing destroys MELT things, then a DEFEAT thing destroys YOU things.
import { propertyMaskAt, propertyMaskOf, topPieceAt } from '../board/mutable-board.ts';
import { DEFEAT_BIT, HOT_BIT, MELT_BIT, SINK_BIT, YOU_BIT } from '../grammar/rulebook.ts';
import { destroyPiece } from './destroy.ts';
import type { DestroyCause } from './events.ts';
import type { TurnContext } from './turn-context.ts';

const HARMFUL_BITS = SINK_BIT | HOT_BIT | DEFEAT_BIT;

/** Destroys each piece in the cell that has all the properties in the mask `victims`. */
function destroy(context: TurnContext, cell: number, victims: number, cause: DestroyCause): void {
  const { board } = context;
  for (let piece = topPieceAt(board, cell), next; piece !== null; piece = next) {
    next = piece.below;
    if ((propertyMaskOf(board, piece) & victims) === victims) destroyPiece(context, piece, cause);
  }
}

export function applyHazards(context: TurnContext): void {
  const { board } = context;
  if ((board.rules.propertiesInUse & HARMFUL_BITS) === 0) return;
  for (const piece of board.pieces) {
    if (piece.isRemoved || piece.above !== null) continue;
    const { cell, below } = piece;
    const present = below === null ? propertyMaskOf(board, piece) : propertyMaskAt(board, cell);
    if ((present & SINK_BIT) !== 0 && below !== null) destroy(context, cell, 0, 'sink');
    if ((present & HOT_BIT) !== 0 && (present & MELT_BIT) !== 0)
      destroy(context, cell, MELT_BIT, 'melt');
    // The cell is read again, because a DEFEAT thing that has just melted has no effect.
    if ((present & YOU_BIT) !== 0 && (propertyMaskAt(board, cell) & DEFEAT_BIT) !== 0) {
      destroy(context, cell, YOU_BIT, 'defeat');
    }
  }
}
