// A FRAIL thing crumbles if it shared its cell at the start of the turn and is alone at the end.
import {
  propertyMaskOf,
  removePiece,
  recordPieceChange,
  type MutableBoard,
} from '../board/mutable-board.ts';
import { lookUpPieceName, NO_CHANNEL_OR_STEP_INDEX } from '../board/compiled-level.ts';
import { DEFAULT_FACING, sharesCell, type BoardPiece } from '../board/board-piece.ts';
import { FRAIL_BIT } from '../grammar/rulebook.ts';
import type { EventLog } from './event-log.ts';
import type { TurnMechanic } from './turn-context.ts';

/** The thing left behind does not inherit the crumbled thing's facing, steps or channel. */
function crumble(board: MutableBoard, thing: BoardPiece, eventLog: EventLog | null): void {
  const { compiled } = board;
  const remains = compiled.level.leaves.get(lookUpPieceName(compiled, thing.name)) ?? null;
  eventLog?.crumbled(thing, remains);
  if (remains === null) return removePiece(board, thing);
  recordPieceChange(board, thing);
  thing.name = compiled.names.indexOf(remains);
  thing.facing = DEFAULT_FACING;
  thing.channelAndStep = NO_CHANNEL_OR_STEP_INDEX;
}

/** Returns `null` for a level without the word FRAIL. */
export function createFrailMechanic(board: MutableBoard): TurnMechanic | null {
  if (!board.compiled.level.pieces.some(({ name }) => name === 'frail')) return null;
  return {
    onTurnEnd(eventLog) {
      for (const piece of board.pieces) {
        if (!piece.sharedCellAtStart || piece.isRemoved || sharesCell(piece)) continue;
        if ((propertyMaskOf(board, piece) & FRAIL_BIT) !== 0) crumble(board, piece, eventLog);
      }
    },
  };
}
