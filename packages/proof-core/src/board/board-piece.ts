// The mutable form of a piece that a turn works on, and its encoding as one number (its "code").
import { DIRECTIONS } from '@void-gladiator/protocol';
import { toCellIndex, type CompiledLevel } from './compiled-level.ts';
import { DEFAULT_FACING } from './facing.ts';

export interface BoardPiece {
  id: number;
  isWord: boolean;
  /** An index into `CompiledLevel.names`. */
  name: number;
  /** An index into `DIRECTIONS`. Under rules 1, words never turn. */
  facing: number;
  /** An index into `CompiledLevel.channelsAndSteps`. */
  channelAndStep: number;
  cell: number;
  /** The pieces in a cell form a doubly linked list, whose order has no effect on the rules. */
  above: BoardPiece | null;
  below: BoardPiece | null;
  /** The piece is off the board: destroyed, or not yet placed. */
  isRemoved: boolean;
  /**
   * The result of `encodePiece` at the start of the turn, or `CODE_UNCHANGED`, or `CODE_NEW_PIECE`.
   */
  originalCode: number;
  /**
   * The value of `MutableBoard.round` when the piece last moved. It stops the piece from moving
   * twice in one round of movement.
   */
  movedInRound: number;
  /** The cell that the piece last stepped from, or -1 after a teleport. */
  steppedFrom: number;
  /** What the piece adds to the sum of the obstacles in its cell. See turn/obstacles.ts. */
  weight: number;
  /** The piece has been transformed during this turn. */
  transformed: boolean;
  /** Another piece was in the same cell at the start of the turn. */
  sharedCellAtStart: boolean;
}

/** The `originalCode` of a piece that this turn has not changed. */
export const CODE_UNCHANGED = -1;
/** The `originalCode` of a piece that this turn created. */
export const CODE_NEW_PIECE = -2;

// A piece's code, from the lowest bit: 11 bits for the cell, 2 for the facing, 1 for being a word,
// 15 for the name, and the rest for `channelAndStep`. The total can pass 32 bits, so that last
// field is multiplied, not shifted.
const CELL_MASK = 0x7ff;
/**
 * What `encodePiece` multiplies a piece's facing by, to pack it into one number with the other
 * fields.
 */
export const FACING_MULTIPLIER = 1 << 11;
const WORD_BIT = 1 << 13;
const NAME_SHIFT = 14;
const NAME_MASK = 0x7fff;
const CHANNEL_AND_STEP_MULTIPLIER = 1 << 29;

export type EncodedFields = Pick<
  BoardPiece,
  'isWord' | 'name' | 'facing' | 'channelAndStep' | 'cell'
>;

export const encodePiece = ({
  isWord,
  name,
  facing,
  channelAndStep,
  cell,
}: EncodedFields): number =>
  channelAndStep * CHANNEL_AND_STEP_MULTIPLIER +
  ((name << NAME_SHIFT) | (isWord ? WORD_BIT : 0) | (facing * FACING_MULTIPLIER) | cell);

export const decodeIsWord = (code: number): boolean => (code & WORD_BIT) !== 0;
export const decodeNameIndex = (code: number): number => (code >> NAME_SHIFT) & NAME_MASK;
export const decodeFacing = (code: number): number => (code >> 11) & 3;
export const decodeChannelAndStepIndex = (code: number): number =>
  code < CHANNEL_AND_STEP_MULTIPLIER ? 0 : Math.floor(code / CHANNEL_AND_STEP_MULTIPLIER) | 0;
export const decodeCell = (code: number): number => code & CELL_MASK;

export const createBoardPiece = (id: number, code: number): BoardPiece => ({
  id,
  isWord: decodeIsWord(code),
  name: decodeNameIndex(code),
  facing: decodeFacing(code),
  channelAndStep: decodeChannelAndStepIndex(code),
  cell: decodeCell(code),
  above: null,
  below: null,
  isRemoved: true,
  originalCode: CODE_UNCHANGED,
  movedInRound: 0,
  steppedFrom: -1,
  weight: 0,
  transformed: false,
  sharedCellAtStart: false,
});

export const sharesCell = (piece: BoardPiece): boolean =>
  piece.above !== null || piece.below !== null;

/**
 * Sorts pieces in reading order. Those in one cell are ordered by their state, so that equal boards
 * play out equally. Facing comes late, because the solver treats boards as equal if they differ only
 * in a facing that steers nothing. Ids only keep identical pieces in one order in every list.
 */
export const comparePieces = (a: BoardPiece, b: BoardPiece): number =>
  a.cell - b.cell ||
  a.name - b.name ||
  Number(a.isWord) - Number(b.isWord) ||
  a.channelAndStep - b.channelAndStep ||
  Number(a.transformed) - Number(b.transformed) ||
  Number(a.sharedCellAtStart) - Number(b.sharedCellAtStart) ||
  a.facing - b.facing ||
  a.id - b.id;

/** The level's starting pieces, each packed into one number, in the order of `level.pieces`. */
export function encodeStartingPieces(compiled: CompiledLevel): number[] {
  const numbers = new Map(compiled.names.map((name, number) => [name, number]));
  return compiled.level.pieces.map((piece, i) =>
    encodePiece({
      isWord: piece.kind === 'word',
      name: numbers.get(piece.name) ?? 0,
      facing: piece.kind === 'word' ? DEFAULT_FACING : DIRECTIONS.indexOf(piece.facing),
      channelAndStep: compiled.startingChannelsAndSteps[i] ?? 0,
      cell: toCellIndex(compiled, piece),
    }),
  );
}
