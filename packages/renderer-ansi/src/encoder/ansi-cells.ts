import { SPACE } from '@void-gladiator/renderer-cells';

/**
 * A colour as the terminal will be told it: `DEFAULT_COLOR`, a palette index from 0 to 255, or
 * `TRUECOLOR_FLAG | 0xRRGGBB`. Indices under 16 go out as the basic codes that every terminal knows.
 */
export type AnsiColor = number;
export const DEFAULT_COLOR: AnsiColor = -1;
export const TRUECOLOR_FLAG = 0x1000000;

/** A screenful of cells, row by row. Every glyph is printable and one cell wide. */
export interface AnsiCells {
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

export function createAnsiCells(columns: number, rows: number): AnsiCells {
  const count = columns * rows;
  const room = (): BigInt64Array =>
    new BigInt64Array((Math.ceil(count / CELLS_A_BLOCK) * CELLS_A_BLOCK) / 2);
  const pairs = { glyph: room(), fg: room(), bg: room() };
  return {
    columns,
    rows,
    glyph: new Int32Array(pairs.glyph.buffer, 0, count).fill(SPACE),
    fg: new Int32Array(pairs.fg.buffer, 0, count).fill(DEFAULT_COLOR),
    bg: new Int32Array(pairs.bg.buffer, 0, count).fill(DEFAULT_COLOR),
    pairs,
  };
}
