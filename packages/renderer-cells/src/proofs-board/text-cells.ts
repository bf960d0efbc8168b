import type { CellCanvas } from '../canvas/canvas.ts';

/** The canvas cells that hold a word's letters or a mark, which nothing may paint over. */
export interface TextCells {
  has(column: number, row: number): boolean;
  add(column: number, row: number, width?: number): void;
}

export function createTextCells({ columns }: CellCanvas): TextCells {
  const cells = new Set<number>();
  // Each row has a spare column, so that the ends of two rows do not count as neighbours.
  const indexOf = (column: number, row: number): number => row * (columns + 1) + column;
  return {
    has: (column, row) => cells.has(indexOf(column, row)),
    add(column, row, width = 1) {
      for (let offset = 0; offset < width; offset++) cells.add(indexOf(column + offset, row));
    },
  };
}
