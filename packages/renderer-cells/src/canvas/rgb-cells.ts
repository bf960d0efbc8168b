/** Style flags, which are stored in a cell's `glyph` above its code point. */
export const BOLD = 1 << 24;
export const REVERSE = 1 << 25;
export const CODE_POINT_MASK = 0x1fffff;

/** The code point of a space, which is the glyph of an empty cell. */
export const SPACE = 0x20;

/** With 16 colours or none, a background darker than this (0 to 255) is not shown. */
export const MIN_VISIBLE_BACKGROUND_BRIGHTNESS = 120;

/** A window of character cells. Each array has one entry for each cell, row by row. */
export interface RgbCells {
  readonly columns: number;
  readonly rows: number;
  /** Each glyph is a printable code point that is one cell wide, plus `BOLD` and `REVERSE`. */
  readonly glyph: Int32Array;
  /** Foreground and background colours are 0xRRGGBB. */
  readonly fg: Int32Array;
  readonly bg: Int32Array;
}

export function createRgbCells(columns: number, rows: number): RgbCells {
  const count = columns * rows;
  return {
    columns,
    rows,
    glyph: new Int32Array(count),
    fg: new Int32Array(count),
    bg: new Int32Array(count),
  };
}
