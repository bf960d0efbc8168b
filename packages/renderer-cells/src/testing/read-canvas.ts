import type { CellCanvas } from '../canvas/canvas.ts';
import { CODE_POINT_MASK } from '../canvas/rgb-cells.ts';

/** Returns the canvas's rows as plain text. */
export function readRows(canvas: CellCanvas): string[] {
  const { glyph, columns, rows } = canvas.cells;
  return Array.from({ length: rows }, (_, row) => {
    const cells = Array.from(glyph.subarray(row * columns, (row + 1) * columns));
    return String.fromCodePoint(...cells.map((cell) => cell & CODE_POINT_MASK));
  });
}

/** Returns the canvas's rows as plain text, without trailing spaces. */
export const readTrimmedRows = (canvas: CellCanvas): string[] =>
  readRows(canvas).map((row) => row.trimEnd());
