// Phases 2 and 4: `A IS B` turns each A into a B. A thing transforms at most once a turn, so all
// change as if from one snapshot, and cycles swap.
import { duplicate, willChange } from '../board/board.ts';
import type { Token } from '../board/token.ts';
import type { Halt, Table } from './table.ts';

/** How many more pieces than its level began with a board may hold. */
export const GROWTH_LIMIT = 1000;

function transformThing({ board, chronicle }: Table, thing: Token, nouns: readonly number[]): void {
  willChange(board, thing);
  const results = nouns.map((_, i) => (i === 0 ? thing : duplicate(board, thing)));
  chronicle?.transformed(thing, results, nouns);
  results.forEach((result, i) => {
    result.name = nouns[i] ?? result.name;
    result.transformed = true;
  });
}

export function transform(table: Table): Halt | null {
  const { board } = table;
  const { targets } = board.rules;
  if (targets === null) return null;
  const mostPieces = board.stage.level.pieces.length + GROWTH_LIMIT;
  for (const token of board.tokens) {
    const nouns = token.isWord || token.transformed ? undefined : targets.get(token.name);
    if (nouns === undefined) continue;
    transformThing(table, token, nouns);
    // Nothing is destroyed before phase 5, so every token is on the board.
    if (board.tokens.length > mostPieces) return 'too_many_things';
  }
  return null;
}
