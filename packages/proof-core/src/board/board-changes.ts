// Changes a board in place. Every change is recorded, so that the solver can read and revert a turn
// without visiting the pieces that did not change.
import type { Rulebook } from '../grammar/rulebook.ts';
import type { MechanicStates } from '../mechanics/scripts/script-state.ts';
import {
  decodeCell,
  encodePiece,
  createBoardPiece,
  decodeFacing,
  decodeIsWord,
  decodeNameIndex,
  CODE_NEW_PIECE,
  decodeChannelAndStepIndex,
  CODE_UNCHANGED,
  type BoardPiece,
} from './board-piece.ts';
import { NO_CHANNEL_OR_STEP_INDEX } from './compiled-level.ts';
import { nounOf, topPieceAt, type MutableBoard, type Position } from './mutable-board.ts';

function addToStack(board: MutableBoard, piece: BoardPiece): void {
  const top = topPieceAt(board, piece.cell);
  if (top !== null) top.above = piece;
  piece.above = null;
  piece.below = top;
  piece.isRemoved = false;
  board.stackTops[piece.cell] = piece;
}

function removeFromStack(board: MutableBoard, piece: BoardPiece): void {
  const { above, below } = piece;
  if (above === null) board.stackTops[piece.cell] = below;
  else above.below = below;
  if (below !== null) below.above = above;
  piece.above = piece.below = null;
  piece.isRemoved = true;
}

/** Replaces every piece on the board. `board.rules` is stale until `updateRules` is called. */
export function loadPosition(board: MutableBoard, { pieces, mechanicStates }: Position): void {
  for (const { cell } of board.pieces) board.stackTops[cell] = null;
  board.pieces = pieces;
  board.mechanicStates = mechanicStates;
  board.words = [];
  board.changedPieces = [];
  board.wordsChanged = true;
  for (const piece of pieces) {
    addToStack(board, piece);
    if (piece.isWord) board.words.push(piece);
  }
}

/**
 * Saves a piece's state for `revertChanges`. Call it before changing its `name`, `facing` or
 * `channelAndStep`.
 */
export function recordPieceChange(board: MutableBoard, piece: BoardPiece): void {
  if (piece.originalCode !== CODE_UNCHANGED) return;
  piece.originalCode = encodePiece(piece);
  board.changedPieces.push(piece);
}

export function setFacing(board: MutableBoard, piece: BoardPiece, facing: number): void {
  if (piece.facing === facing || (piece.isWord && board.compiled.textNoun < 0)) return;
  recordPieceChange(board, piece);
  piece.facing = facing;
}

export function removePiece(board: MutableBoard, piece: BoardPiece): void {
  recordPieceChange(board, piece);
  removeFromStack(board, piece);
  if (piece.isWord) board.wordsChanged = true;
}

export function movePiece(board: MutableBoard, piece: BoardPiece, cell: number): void {
  removePiece(board, piece);
  piece.cell = cell;
  addToStack(board, piece);
}

function listWord(board: MutableBoard, piece: BoardPiece): void {
  if (!board.words.includes(piece)) board.words.push(piece);
  board.wordsChanged = true;
}

/** Makes a piece a thing of this noun. The noun TEXT makes it the word for what it was. */
export function setNoun(board: MutableBoard, piece: BoardPiece, noun: number): void {
  recordPieceChange(board, piece);
  const becomesWord = noun === board.compiled.textNoun;
  if (piece.isWord) board.wordsChanged = true;
  else if (becomesWord) listWord(board, piece);
  piece.name = becomesWord ? nounOf(board, piece) : noun;
  piece.isWord = becomesWord;
  if (becomesWord) piece.channelAndStep = NO_CHANNEL_OR_STEP_INDEX;
}

/** Adds a piece with a new id. */
export function placeNewPiece(board: MutableBoard, code: number): BoardPiece {
  const piece = createBoardPiece(board.nextId++, code);
  piece.originalCode = CODE_NEW_PIECE;
  board.pieces.push(piece);
  board.changedPieces.push(piece);
  addToStack(board, piece);
  if (piece.isWord) listWord(board, piece);
  return piece;
}

/** Reverts every change since `loadPosition`, given the rules and states of that time. */
export function revertChanges(
  board: MutableBoard,
  rules: Rulebook,
  mechanicStates: MechanicStates,
): void {
  for (
    let piece = board.changedPieces.pop();
    piece !== undefined;
    piece = board.changedPieces.pop()
  ) {
    if (!piece.isRemoved) removeFromStack(board, piece);
    const code = piece.originalCode;
    if (code === CODE_NEW_PIECE) {
      board.pieces.pop();
      continue;
    }
    piece.isWord = decodeIsWord(code);
    piece.name = decodeNameIndex(code);
    piece.facing = decodeFacing(code);
    piece.channelAndStep = decodeChannelAndStepIndex(code);
    piece.cell = decodeCell(code);
    piece.originalCode = CODE_UNCHANGED;
    piece.transformed = false;
    addToStack(board, piece);
  }
  board.rules = rules;
  board.mechanicStates = mechanicStates;
  board.wordsChanged = false;
}
