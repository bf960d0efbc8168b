import type { Cluster } from '@void-gladiator/ui';

/** Style flags, which are stored in a cell's `glyph` above its code point. */
export const BOLD = 1 << 24;
export const REVERSE = 1 << 25;
export const STRIKE = 1 << 26;
export const STYLE_FLAGS = BOLD | REVERSE | STRIKE;
export const CODE_POINT_MASK = 0x1fffff;

/** The code point of a space, which is the glyph of an empty cell. */
export const SPACE = 0x20;

/**
 * These stand in for a code point in the cells of a cluster: a grapheme that is wide, has several
 * code points, or may take another width on some terminal. They are above every code point.
 */
export const CLUSTER_START = 0x110000;
export const CLUSTER_REST = 0x110001;

/** With 16 colours or none, a background darker than this (0 to 255) is not shown. */
export const MIN_VISIBLE_BACKGROUND_BRIGHTNESS = 120;

/** A window of character cells. Each array has one entry for each cell, row by row. */
export interface RgbCells {
  readonly columns: number;
  readonly rows: number;
  /** A printable code point that is one cell wide, or part of a cluster, plus its style flags. */
  readonly glyph: Int32Array;
  /** Foreground and background colours are 0xRRGGBB. */
  readonly fg: Int32Array;
  readonly bg: Int32Array;
  /** The cluster that starts in each `CLUSTER_START` cell. Entries for other cells are stale. */
  readonly clusters: Map<number, Cluster>;
}

export function createRgbCells(columns: number, rows: number): RgbCells {
  const count = columns * rows;
  return {
    columns,
    rows,
    glyph: new Int32Array(count),
    fg: new Int32Array(count),
    bg: new Int32Array(count),
    clusters: new Map(),
  };
}

/** Returns a cell's glyph without its style flags. */
export const codePointAt = ({ glyph }: Pick<RgbCells, 'glyph'>, cell: number): number =>
  (glyph[cell] ?? SPACE) & CODE_POINT_MASK;

/** Blanks every cell of the cluster that covers a cell, if one does. No terminal can show part of one. */
export function eraseClusterAt(cells: RgbCells, cell: number): void {
  if (codePointAt(cells, cell) < CLUSTER_START) return;
  let at = cell;
  while (codePointAt(cells, at) === CLUSTER_REST) at--;
  do cells.glyph[at++] = SPACE;
  while (codePointAt(cells, at) === CLUSTER_REST);
}
