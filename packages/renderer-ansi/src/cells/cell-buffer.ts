/**
 * A colour as the terminal will be told it: `DEFAULT_INK`, a palette index from 0 to 255, or
 * `TRUE_INK | 0xRRGGBB`. Indices under 16 go out as the basic codes that every terminal knows.
 */
export type Ink = number;
export const DEFAULT_INK: Ink = -1;
export const TRUE_INK = 0x1000000;

/** Flags that share a cell's `glyph` with its code point. */
export const BOLD = 1 << 24;
export const REVERSE = 1 << 25;
export const CODE_POINT_MASK = 0x1fffff;

export const SPACE = 0x20;

/** A screenful of cells, row by row. Every glyph is printable and one cell wide. */
export interface CellBuffer {
  readonly columns: number;
  readonly rows: number;
  readonly glyph: Int32Array;
  readonly fg: Int32Array;
  readonly bg: Int32Array;
}

export function createCellBuffer(columns: number, rows: number): CellBuffer {
  const filled = (value: number): Int32Array => new Int32Array(columns * rows).fill(value);
  return { columns, rows, glyph: filled(SPACE), fg: filled(DEFAULT_INK), bg: filled(DEFAULT_INK) };
}
