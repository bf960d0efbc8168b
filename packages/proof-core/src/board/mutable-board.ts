// The board that a turn works on, and the functions that read it. board-changes.ts changes it.
import type { Rulebook } from '../grammar/rulebook.ts';
import type { WordGrid } from '../grammar/sentence-cells.ts';
import type { MechanicStates } from '../mechanics/scripts/script-state.ts';
import type { BoardPiece } from './board-piece.ts';
import type { CompiledLevel } from './compiled-level.ts';

/** All that one turn hands to the next. */
export interface Position {
  /** The rules must not depend on this order. Removed pieces stay listed until `loadPosition`. */
  pieces: BoardPiece[];
  mechanicStates: MechanicStates;
}

export interface MutableBoard extends Position {
  compiled: CompiledLevel;
  /** The top piece of each cell's stack, by cell index. */
  stackTops: (BoardPiece | null)[];
  /** Every piece that has been a word since `loadPosition`. */
  words: BoardPiece[];
  /** The parser's scratch space. */
  wordGrid: WordGrid;
  rules: Rulebook;
  /** A word has moved, appeared or gone since `rules` was last updated. */
  wordsChanged: boolean;
  /** The pieces that this turn has changed or added. */
  changedPieces: BoardPiece[];
  /**
   * Counts the rounds of movement: the player's move, the automata's, and each call of a mechanic's
   * hook. A piece moves at most once a round.
   */
  round: number;
  nextId: number;
}

export const createMutableBoard = (compiled: CompiledLevel): MutableBoard => ({
  compiled,
  pieces: [],
  stackTops: Array.from(compiled.blocked, () => null),
  mechanicStates: {},
  words: [],
  wordGrid: new Uint8Array(compiled.blocked.length),
  rules: compiled.findRulebook([]),
  wordsChanged: true,
  changedPieces: [],
  round: 0,
  nextId: 0,
});

export const topPieceAt = (board: MutableBoard, cell: number): BoardPiece | null =>
  board.stackTops[cell] ?? null;

export function piecesAt(board: MutableBoard, cell: number): BoardPiece[] {
  const pieces: BoardPiece[] = [];
  for (let piece = topPieceAt(board, cell); piece !== null; piece = piece.below) pieces.push(piece);
  return pieces;
}

/** The name index of the noun by which rules speak of the piece. For a word, that is TEXT. */
export const nounOf = ({ compiled }: MutableBoard, piece: BoardPiece): number =>
  piece.isWord ? compiled.textNoun : piece.name;

/** The piece's properties, as a mask of the bits in `rulebook.ts`. */
export const propertyMaskOf = (board: MutableBoard, piece: BoardPiece): number =>
  piece.isWord ? board.rules.wordProperties : (board.rules.properties[piece.name] ?? 0);

/** The union of the property masks of every piece in the cell. */
export function propertyMaskAt(board: MutableBoard, cell: number): number {
  let properties = 0;
  for (let piece = topPieceAt(board, cell); piece !== null; piece = piece.below) {
    properties |= propertyMaskOf(board, piece);
  }
  return properties;
}

export const piecesOnBoard = (board: MutableBoard): BoardPiece[] =>
  board.pieces.filter(({ isRemoved }) => !isRemoved);
