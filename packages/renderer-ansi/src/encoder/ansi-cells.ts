import { SPACE, type Cluster } from '@void-gladiator/renderer-cells';

/**
 * A terminal colour: `DEFAULT_COLOR`, a palette index from 0 to 255, or `TRUECOLOR_FLAG |
 * 0xRRGGBB`. Indices under 16 are sent as the basic codes that every terminal supports.
 */
export type AnsiColor = number;
export const DEFAULT_COLOR: AnsiColor = -1;
export const TRUECOLOR_FLAG = 0x1000000;

/**
 * A window of cells, row by row, whose colours are each an `AnsiColor`. Every glyph is printable
 * and one cell wide, or is part of a cluster.
 */
export interface AnsiCells {
  readonly columns: number;
  readonly rows: number;
  readonly glyph: Int32Array;
  readonly fg: Int32Array;
  readonly bg: Int32Array;
  /** Each cluster, by its first cell. It has that cell's colours. */
  readonly clusters: Map<number, Cluster>;
  /** Views of the same arrays with two cells in each number, which the diff compares faster. */
  readonly pairs: Readonly<Record<'glyph' | 'fg' | 'bg', BigInt64Array>>;
}

/**
 * The diff compares this many cells at a time, so each array's memory is padded to a multiple of
 * it.
 */
const CELLS_PER_BLOCK = 16;

export function createAnsiCells(columns: number, rows: number): AnsiCells {
  const count = columns * rows;
  const allocate = (): BigInt64Array =>
    new BigInt64Array((Math.ceil(count / CELLS_PER_BLOCK) * CELLS_PER_BLOCK) / 2);
  const pairs = { glyph: allocate(), fg: allocate(), bg: allocate() };
  return {
    columns,
    rows,
    glyph: new Int32Array(pairs.glyph.buffer, 0, count).fill(SPACE),
    fg: new Int32Array(pairs.fg.buffer, 0, count).fill(DEFAULT_COLOR),
    bg: new Int32Array(pairs.bg.buffer, 0, count).fill(DEFAULT_COLOR),
    clusters: new Map(),
    pairs,
  };
}
