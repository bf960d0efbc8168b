// Phase 5: in each cell SINK takes all, then HOT destroys MELT, then DEFEAT destroys YOU.
import { propertiesOf, remove, topOf, type Board } from '../board/board.ts';
import { DEFEAT, HOT, MELT, SINK, YOU } from '../grammar/rulebook.ts';
import type { Cause } from './events.ts';
import type { Table } from './table.ts';

const HARMFUL = SINK | HOT | DEFEAT;

/** The properties that anything in the cell has. */
export function propertiesAt(board: Board, cell: number): number {
  let properties = 0;
  for (let token = topOf(board, cell); token !== null; token = token.below) {
    properties |= propertiesOf(board, token);
  }
  return properties;
}

/** Destroys whatever in the cell has all the properties in `victims`. */
function destroy({ board, chronicle }: Table, cell: number, victims: number, cause: Cause): void {
  for (let token = topOf(board, cell), next; token !== null; token = next) {
    next = token.below;
    if ((propertiesOf(board, token) & victims) !== victims) continue;
    chronicle?.destroyed(token, cause);
    remove(board, token);
  }
}

export function resolveContacts(table: Table): void {
  const { board } = table;
  if ((board.rules.inUse & HARMFUL) === 0) return;
  for (const token of board.tokens) {
    if (token.gone || token.above !== null) continue;
    const { cell, below } = token;
    const present = below === null ? propertiesOf(board, token) : propertiesAt(board, cell);
    if ((present & SINK) !== 0 && below !== null) destroy(table, cell, 0, 'sink');
    if ((present & HOT) !== 0 && (present & MELT) !== 0) destroy(table, cell, MELT, 'melt');
    // A DEFEAT thing that has just melted defeats nobody.
    if ((present & YOU) !== 0 && (propertiesAt(board, cell) & DEFEAT) !== 0) {
      destroy(table, cell, YOU, 'defeat');
    }
  }
}
