// A FRAIL thing that had company when the turn began, and is now alone, crumbles.
import { propertiesOf, remove, willChange, type Board } from '../board/board.ts';
import { nameOf, PLAIN } from '../board/stage.ts';
import { FIRST_FACING, hasCompany, type Token } from '../board/token.ts';
import { FRAIL } from '../grammar/rulebook.ts';
import type { Chronicle } from './chronicle.ts';
import type { Mechanic } from './table.ts';

/** What it leaves is a new thing, with none of its facing, steps or channel. */
function crumble(board: Board, thing: Token, chronicle: Chronicle | null): void {
  const { stage } = board;
  const remains = stage.level.leaves.get(nameOf(stage, thing.name)) ?? null;
  chronicle?.crumbled(thing, remains);
  if (remains === null) return remove(board, thing);
  willChange(board, thing);
  thing.name = stage.names.indexOf(remains);
  thing.facing = FIRST_FACING;
  thing.trait = PLAIN;
}

/** `null` for a level without the word. */
export function createFrailty(board: Board): Mechanic | null {
  if (!board.stage.level.pieces.some(({ name }) => name === 'frail')) return null;
  return {
    settle(chronicle) {
      for (const token of board.tokens) {
        if (!token.hadCompany || token.gone || hasCompany(token)) continue;
        if ((propertiesOf(board, token) & FRAIL) !== 0) crumble(board, token, chronicle);
      }
    },
  };
}
