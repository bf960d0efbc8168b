import { checkCount, type Field, itemsOf, refuse, stringOf } from './field.ts';
import { BLOCK_MARK, EMPTY_MARKS, type Legend } from './legend.ts';
import { PACK_LIMITS } from './limits.ts';
import type { Level, Piece, Place } from './pack.ts';
import { quote } from './problem.ts';

type Board = Pick<Level, 'width' | 'height' | 'blocks' | 'pieces'>;

function marksOf(row: Field): string[] {
  const marks = [...stringOf(row).replace(/\r?\n?$/, '')];
  checkCount(row, marks.length, PACK_LIMITS.width, 'columns');
  return marks;
}

/** The board is as wide as its longest row. A mark means what the first legend to have it says. */
export function readRows(field: Field, legends: readonly Legend[]): Board {
  const rows = itemsOf(field, PACK_LIMITS.height, 'rows');
  const blocks: Place[] = [];
  const pieces: Piece[] = [];
  let width = 0;
  for (const [y, row] of rows.entries()) {
    for (const [x, mark] of marksOf(row).entries()) {
      width = Math.max(width, x + 1);
      const stack = legends.find((legend) => legend.has(mark))?.get(mark);
      if (stack) pieces.push(...stack.map((piece) => ({ x, y, ...piece })));
      else if (mark === BLOCK_MARK) blocks.push({ x, y });
      else if (!EMPTY_MARKS.includes(mark)) {
        const place = `row ${y + 1}, column ${x + 1}`;
        refuse(row, 'unknown_mark', `${quote(mark)} in ${place} is not in the legend`);
      }
    }
  }
  if (width === 0) refuse(field, 'empty', 'the board has no cells');
  checkCount(field, pieces.length, PACK_LIMITS.pieces, 'pieces');
  return { width, height: rows.length, blocks, pieces };
}
