// Moves a thing by one cell, along with everything that it pushes.
import { DIRECTIONS } from '@void-gladiator/protocol';
import {
  setFacing,
  propertyMaskOf,
  topPieceAt,
  type MutableBoard,
} from '../board/mutable-board.ts';
import type { BoardPiece } from '../board/board-piece.ts';
import { PUSH_BIT } from '../grammar/rulebook.ts';
import type { Move } from '../words-and-moves.ts';
import type { MoveSource } from './events.ts';
import { checkEntry, moveOneCell } from './obstacles.ts';
import type { TurnContext } from './turn-context.ts';

const UP = DIRECTIONS.indexOf('up');
const DOWN = DIRECTIONS.indexOf('down');
const LEFT = DIRECTIONS.indexOf('left');
const RIGHT = DIRECTIONS.indexOf('right');

export function facingOfMove(move: Exclude<Move, 'w'>): number {
  if (move === 'u' || move === 'd') return move === 'u' ? UP : DOWN;
  return move === 'l' ? LEFT : RIGHT;
}

export function oppositeFacing(facing: number): number {
  if (facing === UP || facing === DOWN) return facing === UP ? DOWN : UP;
  return facing === LEFT ? RIGHT : LEFT;
}

/** The amount that one step in this direction adds to a cell index. */
export function cellOffsetOf({ compiled }: MutableBoard, facing: number): number {
  if (facing === UP || facing === DOWN) return facing === UP ? -compiled.stride : compiled.stride;
  return facing === LEFT ? -1 : 1;
}

/** Moves the thing one cell forward. Returns `false`, and moves nothing, if it is blocked. */
export function tryStepAndPush(context: TurnContext, thing: BoardPiece, by: MoveSource): boolean {
  const { board, eventLog } = context;
  const offset = cellOffsetOf(board, thing.facing);
  let end = thing.cell + offset;
  let entry = checkEntry(context, end);
  while (entry === 'push') entry = checkEntry(context, (end += offset));
  if (entry === 'blocked') return false;

  for (let cell = end - offset; cell !== thing.cell; cell -= offset) {
    for (let piece = topPieceAt(board, cell), next; piece !== null; piece = next) {
      next = piece.below;
      if ((propertyMaskOf(board, piece) & PUSH_BIT) === 0) continue;
      eventLog?.moved(piece, offset, { by, pushed: true });
      setFacing(board, piece, thing.facing);
      moveOneCell(context, piece, offset);
    }
  }
  eventLog?.moved(thing, offset, { by, pushed: false });
  moveOneCell(context, thing, offset);
  return true;
}
