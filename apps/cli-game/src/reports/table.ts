import picocolors from 'picocolors';
import type { Appearance } from '../arguments/display.ts';
import { spellOut, spellOutAscii } from './spell-out.ts';

export interface Column<Row> {
  title: string;
  align: 'left' | 'right';
  cell(row: Row): string;
}

export const heading = (text: string, { colors }: Appearance): string =>
  picocolors.createColors(colors !== 'none').bold(text);

export const plain = (text: string, { glyphs }: Appearance): string =>
  glyphs === 'ascii' ? spellOutAscii(text) : spellOut(text);

/** Widths count characters, not cells, so put a column of free text last. */
export function table<Row>(
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  appearance: Appearance,
): string[] {
  const padded = columns.map(({ title, align, cell }) => {
    const cells = [title, ...rows.map((row) => plain(cell(row), appearance))];
    const width = Math.max(...cells.map((text) => text.length));
    return cells.map((text) => (align === 'left' ? text.padEnd(width) : text.padStart(width)));
  });
  return Array.from({ length: rows.length + 1 }, (_, line) =>
    padded
      .map((cells) => `  ${cells[line]}`)
      .join('')
      .trimEnd(),
  );
}
