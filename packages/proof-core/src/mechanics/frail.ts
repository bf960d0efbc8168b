// A FRAIL piece crumbles if it shared its cell at the start of the turn and is alone at the end.
import { removePiece, setNoun } from '../board/board-changes.ts';
import { nounOf, propertyMaskOf } from '../board/mutable-board.ts';
import { lookUpPieceName, NO_CHANNEL_OR_STEP_INDEX } from '../board/compiled-level.ts';
import { sharesCell, type BoardPiece } from '../board/board-piece.ts';
import { DEFAULT_FACING } from '../board/facing.ts';
import { FRAIL_BIT } from '../grammar/rulebook.ts';
import { noteDrops } from '../turn/destroy.ts';
import type { TurnContext } from '../turn/turn-context.ts';
import type { Mechanic } from './mechanic.ts';

/** The thing left behind does not inherit the crumbled thing's facing, steps or channel. */
function crumble(context: TurnContext, piece: BoardPiece): void {
  const { board, eventLog } = context;
  const { compiled } = board;
  const remains = compiled.level.leaves.get(lookUpPieceName(compiled, nounOf(board, piece)));
  eventLog?.add(piece, { type: 'crumbled', into: remains ?? null });
  noteDrops(context, piece);
  if (remains === undefined) return removePiece(board, piece);
  setNoun(board, piece, compiled.names.indexOf(remains));
  piece.facing = DEFAULT_FACING;
  piece.channelAndStep = NO_CHANNEL_OR_STEP_INDEX;
}

export const frailMechanic: Mechanic = (board) => ({
  turnEnd(context) {
    if ((board.rules.propertiesInUse & FRAIL_BIT) === 0) return;
    for (const piece of board.pieces) {
      if (!piece.sharedCellAtStart || piece.isRemoved || sharesCell(piece)) continue;
      if ((propertyMaskOf(board, piece) & FRAIL_BIT) !== 0) crumble(context, piece);
    }
  },
});
