// Phase 6: the mechanics settle, the rules are read once more, and a YOU on a WIN wins.
import { propertiesOf } from '../board/board.ts';
import { WIN, YOU } from '../grammar/rulebook.ts';
import { propertiesAt } from './contacts.ts';
import { parse } from './parse.ts';
import type { Halt, Table } from './table.ts';

function isWon({ board, chronicle }: Table): boolean {
  if ((board.rules.inUse & WIN) === 0) return false;
  for (const token of board.tokens) {
    if (token.gone || (propertiesOf(board, token) & YOU) === 0) continue;
    if ((propertiesAt(board, token.cell) & WIN) === 0) continue;
    chronicle?.won(token);
    return true;
  }
  return false;
}

export function settle(table: Table): Halt | 'played' | 'won' {
  for (const mechanic of table.mechanics) mechanic.settle?.(table.chronicle);
  return parse(table) ?? (isWon(table) ? 'won' : 'played');
}
