import type { CellCanvas, CellRect } from '../canvas/canvas.ts';
import { CLUSTER_START, codePointAt } from '../canvas/rgb-cells.ts';
import { THEME } from '../canvas/theme.ts';
import { tintBackground } from './cell-animations.ts';

function holdsLetter({ cells, columns }: CellCanvas, column: number, row: number): boolean {
  const glyph = codePointAt(cells, row * columns + column);
  return glyph < CLUSTER_START && /\p{Lu}/u.test(String.fromCodePoint(glyph));
}

/**
 * Paints selection brackets on both sides of a board cell. Except in their bottom row, the brackets
 * do not overwrite the letters of a neighbouring word.
 */
export function paintSelectionBrackets(canvas: CellCanvas, rect: CellRect): void {
  const style = { fg: THEME.strong, bg: THEME.highlight, bold: true };
  const [left = '', right = ''] = canvas.ascii ? ['[[[', ']]]'] : ['┏┃┗', '┓┃┛'];
  const bottom = rect.row + rect.height - 1;
  const put = (column: number, row: number, glyph: string): void => {
    if (row === bottom || !holdsLetter(canvas, column, row))
      canvas.putGlyph(column, row, glyph, style);
  };
  for (let y = 0; y < rect.height; y++) {
    const part = y === 0 ? 0 : y === rect.height - 1 ? 2 : 1;
    put(rect.column - 1, rect.row + y, left.charAt(part));
    put(rect.column + rect.width, rect.row + y, right.charAt(part));
  }
  if (canvas.colors === 'truecolor') tintBackground(canvas, rect, THEME.accent, 0.15);
}
