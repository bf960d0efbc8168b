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
  /** The same memory, two cells to a number, for comparing quickly. */
  readonly pairs: Readonly<Record<'glyph' | 'fg' | 'bg', BigInt64Array>>;
}

/** Each array has hidden room to end on a whole block, which is what the diff compares at once. */
const CELLS_A_BLOCK = 16;

export function createCellBuffer(columns: number, rows: number): CellBuffer {
  const count = columns * rows;
  const room = (): BigInt64Array =>
    new BigInt64Array((Math.ceil(count / CELLS_A_BLOCK) * CELLS_A_BLOCK) / 2);
  const pairs = { glyph: room(), fg: room(), bg: room() };
  return {
    columns,
    rows,
    glyph: new Int32Array(pairs.glyph.buffer, 0, count).fill(SPACE),
    fg: new Int32Array(pairs.fg.buffer, 0, count).fill(DEFAULT_INK),
    bg: new Int32Array(pairs.bg.buffer, 0, count).fill(DEFAULT_INK),
    pairs,
  };
}
