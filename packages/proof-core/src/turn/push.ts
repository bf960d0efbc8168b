// One step of one thing, with all that it pushes.
import { DIRECTIONS } from '@void-gladiator/protocol';
import { face, moveTo, propertiesOf, topOf, type Board } from '../board/board.ts';
import type { Token } from '../board/token.ts';
import { PUSH, STOP } from '../grammar/rulebook.ts';
import type { Move } from '../words.ts';
import type { Mover } from './events.ts';
import type { Table } from './table.ts';

const UP = DIRECTIONS.indexOf('up');
const DOWN = DIRECTIONS.indexOf('down');
const LEFT = DIRECTIONS.indexOf('left');
const RIGHT = DIRECTIONS.indexOf('right');

export function facingOf(move: Exclude<Move, 'w'>): number {
  if (move === 'u' || move === 'd') return move === 'u' ? UP : DOWN;
  return move === 'l' ? LEFT : RIGHT;
}

export function reverseOf(facing: number): number {
  if (facing === UP || facing === DOWN) return facing === UP ? DOWN : UP;
  return facing === LEFT ? RIGHT : LEFT;
}

/** What a step that way adds to a cell's number. */
export function offsetOf({ stage }: Board, facing: number): number {
  if (facing === UP || facing === DOWN) return facing === UP ? -stage.stride : stage.stride;
  return facing === LEFT ? -1 : 1;
}

function entryTo({ board, mechanics }: Table, cell: number): 'free' | 'push' | 'blocked' {
  if (board.stage.blocked[cell] === 1) return 'blocked';
  let pushes = false;
  for (let token = topOf(board, cell); token !== null; token = token.below) {
    for (const mechanic of mechanics) if (mechanic.blocks?.(token)) return 'blocked';
    const properties = propertiesOf(board, token);
    if ((properties & PUSH) !== 0) {
      if (token.movedIn === board.phase) return 'blocked';
      pushes = true;
    } else if ((properties & STOP) !== 0) return 'blocked';
  }
  return pushes ? 'push' : 'free';
}

function advance({ board }: Table, token: Token, offset: number): void {
  token.movedIn = board.phase;
  moveTo(board, token, token.cell + offset);
}

/** Moves the thing the way that it faces. Gives `false`, and moves nothing, if it is blocked. */
export function tryStep(table: Table, thing: Token, by: Mover): boolean {
  const { board, chronicle } = table;
  const offset = offsetOf(board, thing.facing);
  let end = thing.cell + offset;
  let entry = entryTo(table, end);
  while (entry === 'push') entry = entryTo(table, (end += offset));
  if (entry === 'blocked') return false;

  for (let cell = end - offset; cell !== thing.cell; cell -= offset) {
    for (let token = topOf(board, cell), next; token !== null; token = next) {
      next = token.below;
      if ((propertiesOf(board, token) & PUSH) === 0) continue;
      chronicle?.moved(token, offset, { by, pushed: true });
      face(board, token, thing.facing);
      advance(table, token, offset);
    }
  }
  chronicle?.moved(thing, offset, { by, pushed: false });
  advance(table, thing, offset);
  return true;
}
