import type { CellCanvas } from '../canvas/canvas.ts';
import { CLUSTER_REST, CLUSTER_START, codePointAt } from '../canvas/rgb-cells.ts';

function readCell({ cells }: CellCanvas, cell: number): string {
  const code = codePointAt(cells, cell);
  if (code === CLUSTER_START) return cells.clusters.get(cell).text;
  return code === CLUSTER_REST ? '' : String.fromCodePoint(code);
}

/** Returns the canvas's rows as plain text. */
export function readRows(canvas: CellCanvas): string[] {
  const { columns, rows } = canvas;
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, i) => readCell(canvas, row * columns + i)).join(''),
  );
}

/** Returns the canvas's rows as plain text, without trailing spaces. */
export const readTrimmedRows = (canvas: CellCanvas): string[] =>
  readRows(canvas).map((row) => row.trimEnd());
