import type { Canvas } from '../canvas/canvas.ts';
import { CODE_POINT_MASK } from '../canvas/rgb-cells.ts';

/** The canvas as a player would read it, without colours. */
export function rowsOf(canvas: Canvas): string[] {
  const { glyph, columns, rows } = canvas.paint;
  return Array.from({ length: rows }, (_, row) => {
    const cells = Array.from(glyph.subarray(row * columns, (row + 1) * columns));
    return String.fromCodePoint(...cells.map((cell) => cell & CODE_POINT_MASK));
  });
}

/** Its rows without their trailing spaces. */
export const linesOf = (canvas: Canvas): string[] => rowsOf(canvas).map((row) => row.trimEnd());
