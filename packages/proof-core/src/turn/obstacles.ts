// What stands in the way in each cell. A stack is added up once in a round of movement, and its sum
// is then kept up to date, so that the things which try to enter it do not each read all of it. The
// rules never change during a round.
//
// A piece's lock type is a number from 0 to 3, with a bit for OPEN and a bit for SHUT. A cell has
// the sum of all its pieces, and then one for each type from 1, so that the pieces which a mover
// would unlock can be left out.
import { movePiece } from '../board/board-changes.ts';
import { propertyMaskOf, topPieceAt, type MutableBoard } from '../board/mutable-board.ts';
import type { BoardPiece } from '../board/board-piece.ts';
import { OPEN_BIT, PUSH_BIT, SHUT_BIT, STOP_BIT } from '../grammar/rulebook.ts';
import type { TurnContext } from './turn-context.ts';

// Each weight is more than the sum of any stack of the lighter ones.
const PASSABLE = 1;
const PUSHABLE = 1 << 13;
const BLOCKING = 1 << 26;

const LOCK_TYPES = 4;
const OPEN_SHIFT = 31 - Math.clz32(OPEN_BIT);

export const lockTypeOf = (board: MutableBoard, piece: BoardPiece): number =>
  (propertyMaskOf(board, piece) & (OPEN_BIT | SHUT_BIT)) >> OPEN_SHIFT;

/** OPEN unlocks SHUT, and SHUT unlocks OPEN. */
export const lockTypeUnlockedBy = (type: number): number => ((type & 1) << 1) | (type >> 1);

export const createObstacleSums = (cells: number): TurnContext['obstacles'] => ({
  sums: new Float64Array(cells * LOCK_TYPES),
  summedInRound: new Float64Array(cells),
});

function weightOf({ board, hooks }: TurnContext, piece: BoardPiece): number {
  for (const blocks of hooks.blocks) if (blocks(piece)) return BLOCKING;
  const properties = propertyMaskOf(board, piece);
  if ((properties & PUSH_BIT) === 0) return (properties & STOP_BIT) === 0 ? PASSABLE : BLOCKING;
  return piece.movedInRound === board.round ? BLOCKING : PUSHABLE;
}

function addToSum({ board, obstacles }: TurnContext, piece: BoardPiece, weight: number): void {
  const { sums } = obstacles;
  const first = piece.cell * LOCK_TYPES;
  const type = lockTypeOf(board, piece);
  sums[first] = (sums[first] ?? 0) + weight;
  if (type !== 0) sums[first + type] = (sums[first + type] ?? 0) + weight;
}

function updateSums(context: TurnContext, cell: number): void {
  const { board, obstacles } = context;
  if (obstacles.summedInRound[cell] === board.round) return;
  obstacles.summedInRound[cell] = board.round;
  for (let type = 0; type < LOCK_TYPES; type++) obstacles.sums[cell * LOCK_TYPES + type] = 0;
  for (let piece = topPieceAt(board, cell); piece !== null; piece = piece.below) {
    addToSum(context, piece, (piece.weight = weightOf(context, piece)));
  }
}

/** Call it when a cell's pieces change during a round in any way other than by `moveOneCell`. */
export function invalidateSums({ obstacles }: TurnContext, cell: number): void {
  obstacles.summedInRound[cell] = -1;
}

/** What a mover meets in a cell, apart from the pieces that have a bit of the type `unlocked`. */
export function checkEntry(
  context: TurnContext,
  cell: number,
  unlocked: number,
): 'free' | 'push' | 'blocked' {
  const { board, obstacles } = context;
  if (board.compiled.blocked[cell] === 1) return 'blocked';
  if (obstacles.summedInRound[cell] !== board.round) {
    if (topPieceAt(board, cell) === null) return 'free';
    updateSums(context, cell);
  }
  let sum = obstacles.sums[cell * LOCK_TYPES] ?? 0;
  for (let type = 1; unlocked !== 0 && type < LOCK_TYPES; type++) {
    if ((type & unlocked) !== 0) sum -= obstacles.sums[cell * LOCK_TYPES + type] ?? 0;
  }
  if (sum >= BLOCKING) return 'blocked';
  return sum >= PUSHABLE ? 'push' : 'free';
}

/** The union of the lock types of the cell's pieces. */
export function lockTypesAt(context: TurnContext, cell: number): number {
  updateSums(context, cell);
  let types = 0;
  for (let type = 1; type < LOCK_TYPES; type++) {
    if ((context.obstacles.sums[cell * LOCK_TYPES + type] ?? 0) > 0) types |= type;
  }
  return types;
}

/** The union of the lock types of what would be pushed, after `checkEntry` has returned `push`. */
export function pushedLockTypes(
  { obstacles }: TurnContext,
  cell: number,
  unlocked: number,
): number {
  let types = 0;
  for (let type = 1; type < LOCK_TYPES; type++) {
    if ((type & unlocked) === 0 && (obstacles.sums[cell * LOCK_TYPES + type] ?? 0) >= PUSHABLE)
      types |= type;
  }
  return types;
}

/** Moves a piece for the only time in this round. */
export function moveOneCell(context: TurnContext, piece: BoardPiece, offset: number): void {
  const { board } = context;
  const { summedInRound } = context.obstacles;
  if (summedInRound[piece.cell] === board.round) addToSum(context, piece, -piece.weight);
  piece.movedInRound = board.round;
  piece.steppedFrom = piece.cell;
  movePiece(board, piece, piece.cell + offset);
  if (summedInRound[piece.cell] === board.round)
    addToSum(context, piece, (piece.weight = weightOf(context, piece)));
}
