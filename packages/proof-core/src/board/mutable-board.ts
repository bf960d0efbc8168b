// The board that a turn changes in place. Every change is recorded, so that the solver can read and
// revert a turn without visiting the pieces that did not change.
import { NO_RULES, PUSH_BIT, type Rulebook } from '../grammar/rulebook.ts';
import type { CompiledLevel } from './compiled-level.ts';
import {
  decodeCell,
  encodePiece,
  createBoardPiece,
  decodeFacing,
  decodeNameIndex,
  CODE_NEW_PIECE,
  decodeChannelAndStepIndex,
  CODE_UNCHANGED,
  type BoardPiece,
} from './board-piece.ts';

export interface MutableBoard {
  compiled: CompiledLevel;
  /** The rules must not depend on this order. Removed pieces stay listed until `loadPieces`. */
  pieces: BoardPiece[];
  /** The top piece of each cell's stack, by cell index. */
  stackTops: (BoardPiece | null)[];
  /** The `IS` words. The parser finds every sentence by starting from one of them. */
  verbs: BoardPiece[];
  rules: Rulebook;
  /** A word has moved or been removed since `rules` was last updated. */
  wordsChanged: boolean;
  /** The pieces that this turn has changed or added. */
  changedPieces: BoardPiece[];
  /**
   * Counts the rounds of movement. A turn has up to two: the player's move, and then the things
   * that move by themselves. A piece moves at most once a round.
   */
  movePhase: number;
  nextId: number;
}

export const createMutableBoard = (compiled: CompiledLevel): MutableBoard => ({
  compiled,
  pieces: [],
  stackTops: Array.from(compiled.blocked, () => null),
  verbs: [],
  rules: NO_RULES,
  wordsChanged: true,
  changedPieces: [],
  movePhase: 0,
  nextId: 0,
});

export const topPieceAt = (board: MutableBoard, cell: number): BoardPiece | null =>
  board.stackTops[cell] ?? null;

/** The piece's properties, as a mask of the bits in `rulebook.ts`. A word is always PUSH. */
export const propertyMaskOf = (board: MutableBoard, piece: BoardPiece): number =>
  piece.isWord ? PUSH_BIT : (board.rules.properties[piece.name] ?? 0);

export const piecesOnBoard = (board: MutableBoard): BoardPiece[] =>
  board.pieces.filter(({ isRemoved }) => !isRemoved);

function addToStack(board: MutableBoard, piece: BoardPiece): void {
  const top = topPieceAt(board, piece.cell);
  if (top !== null) top.above = piece;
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
export function loadPieces(board: MutableBoard, pieces: BoardPiece[]): void {
  for (const { cell } of board.pieces) board.stackTops[cell] = null;
  const verb = board.compiled.names.indexOf('is');
  board.pieces = pieces;
  board.verbs = [];
  board.changedPieces = [];
  board.wordsChanged = true;
  for (const piece of pieces) {
    addToStack(board, piece);
    if (piece.name === verb) board.verbs.push(piece);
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
  if (piece.isWord || piece.facing === facing) return;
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

/** Adds a copy of `original`, with a new id, to the same cell. */
export function duplicatePiece(board: MutableBoard, original: BoardPiece): BoardPiece {
  const piece = createBoardPiece(board.nextId++, encodePiece(original));
  piece.originalCode = CODE_NEW_PIECE;
  piece.sharedCellAtStart = original.sharedCellAtStart;
  board.pieces.push(piece);
  board.changedPieces.push(piece);
  addToStack(board, piece);
  return piece;
}

/** Reverts every change since `loadPieces`. `rules` are the rules that held at that time. */
export function revertChanges(board: MutableBoard, rules: Rulebook): void {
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
    piece.name = decodeNameIndex(code);
    piece.facing = decodeFacing(code);
    piece.channelAndStep = decodeChannelAndStepIndex(code);
    piece.cell = decodeCell(code);
    piece.originalCode = CODE_UNCHANGED;
    piece.transformed = false;
    addToStack(board, piece);
  }
  board.rules = rules;
  board.wordsChanged = false;
}
