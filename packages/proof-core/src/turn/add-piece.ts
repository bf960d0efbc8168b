import { placeNewPiece } from '../board/board-changes.ts';
import { type MutableBoard } from '../board/mutable-board.ts';
import { encodePiece, type BoardPiece, type EncodedFields } from '../board/board-piece.ts';
import { TurnRefusal } from './turn-refusal.ts';

/** The maximum number of pieces that a board may hold beyond those that its level started with. */
export const MAX_ADDED_PIECES = 1000;

/** Adds a piece, or refuses the turn. Pieces destroyed in this turn still count. */
export function addPiece(board: MutableBoard, fields: EncodedFields): BoardPiece {
  if (board.pieces.length >= board.compiled.level.pieces.length + MAX_ADDED_PIECES)
    throw new TurnRefusal('limit', `That would add over ${MAX_ADDED_PIECES} things to the board.`);
  return placeNewPiece(board, encodePiece(fields));
}
