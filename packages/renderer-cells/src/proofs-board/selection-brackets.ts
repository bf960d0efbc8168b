import type { CellCanvas, CellRect } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import { tintBackground } from './cell-animations.ts';
import type { TextCells } from './text-cells.ts';

/**
 * Paints selection brackets on both sides of a board cell, leaving out any part that would hide a
 * letter or a mark. A bracket that has no room at all goes inside the cell.
 */
export function paintSelectionBrackets(
  canvas: CellCanvas,
  rect: CellRect,
  textCells: TextCells,
): void {
  const style = { fg: THEME.strong, bg: THEME.highlight, bold: true };
  const [left = '', right = ''] = canvas.ascii ? ['[[[', ']]]'] : ['┏┃┗', '┓┃┛'];
  const freeRows = (column: number): number[] =>
    Array.from({ length: rect.height }, (_, y) => y).filter(
      (y) => !textCells.has(column, rect.row + y),
    );
  const paintBracket = (glyphs: string, outside: number, inside: number): void => {
    const column = freeRows(outside).length > 0 ? outside : inside;
    for (const y of freeRows(column)) {
      const part = y === 0 ? 0 : y === rect.height - 1 ? 2 : 1;
      canvas.putGlyph(column, rect.row + y, glyphs.charAt(part), style);
    }
  };
  paintBracket(left, rect.column - 1, rect.column);
  paintBracket(right, rect.column + rect.width, rect.column + rect.width - 1);
  if (canvas.colors === 'truecolor') tintBackground(canvas, rect, THEME.accent, 0.15);
}
