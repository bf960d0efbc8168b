// A facing is an index into `DIRECTIONS`.
import { DIRECTIONS, type Direction } from '@void-gladiator/protocol';
import type { Move } from '../words-and-moves.ts';

const UP = DIRECTIONS.indexOf('up');
const DOWN = DIRECTIONS.indexOf('down');
const LEFT = DIRECTIONS.indexOf('left');
const RIGHT = DIRECTIONS.indexOf('right');
const CLOCKWISE = [UP, RIGHT, DOWN, LEFT];

export const DEFAULT_FACING = RIGHT;

export const toDirection = (facing: number): Direction => DIRECTIONS[facing] ?? 'right';

export function facingOfMove(move: Exclude<Move, 'w'>): number {
  if (move === 'u' || move === 'd') return move === 'u' ? UP : DOWN;
  return move === 'l' ? LEFT : RIGHT;
}

export const rotateFacing = (facing: number, quarterTurnsClockwise: number): number =>
  CLOCKWISE[(CLOCKWISE.indexOf(facing) + quarterTurnsClockwise) % CLOCKWISE.length] ?? facing;

export const oppositeFacing = (facing: number): number => rotateFacing(facing, 2);

/** The amount that one step in this direction adds to a cell index. */
export function cellOffsetOf({ stride }: { stride: number }, facing: number): number {
  if (facing === UP || facing === DOWN) return facing === UP ? -stride : stride;
  return facing === LEFT ? -1 : 1;
}
