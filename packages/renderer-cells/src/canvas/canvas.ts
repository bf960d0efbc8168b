import type { Rgb } from '@void-gladiator/protocol';
import { isSimpleCodePoint, isSimpleText, toClusters, type Cluster } from '@void-gladiator/ui';
import { QUESTION_MARK, toAsciiGlyph } from './ascii-glyphs.ts';
import {
  BOLD,
  CLUSTER_REST,
  CLUSTER_START,
  createRgbCells,
  eraseClusterAt,
  REVERSE,
  STRIKE,
  STYLE_FLAGS,
  SPACE,
  type RgbCells,
} from './rgb-cells.ts';
import { THEME } from './theme.ts';

/**
 * How many colours the display can show. Cells are always painted in RGB, but with fewer colours
 * the painters replace subtle tints with glyphs, or leave them out.
 */
export type ColorDepth = 'truecolor' | '256' | '16' | 'none';

/** Whether the display has tints, and shows two colours in one cell reliably. */
export const hasManyColors = (colors: ColorDepth): boolean =>
  colors === 'truecolor' || colors === '256';

export type GlyphSet = 'unicode' | 'ascii';

export interface CellStyle {
  fg: Rgb;
  /**
   * If this is omitted, the cell keeps its background. On a terminal without colour, a bright
   * background shows as reverse video.
   */
  bg?: Rgb;
  bold?: boolean;
  reverse?: boolean;
  /** A line through the text. Some terminals ignore it, so it must not be the only sign. */
  strike?: boolean;
}

export interface CellRect {
  column: number;
  row: number;
  width: number;
  height: number;
}

export const rectContains = (rect: CellRect, column: number, row: number): boolean =>
  column >= rect.column &&
  column < rect.column + rect.width &&
  row >= rect.row &&
  row < rect.row + rect.height;

/**
 * A grid of cells to paint text on in RGB. Anything outside the grid is clipped. All text is
 * filtered on its way to a cell, so that none can move the cursor or start an escape sequence.
 */
export interface CellCanvas {
  readonly columns: number;
  readonly rows: number;
  readonly colors: ColorDepth;
  readonly ascii: boolean;
  /** The painted cells, for code that reads or changes many cells at once. */
  readonly cells: RgbCells;
  clear(): void;
  /** Writes the first character of `glyph` in one cell, or `?` if it is wider than that. */
  putGlyph(column: number, row: number, glyph: string, style: CellStyle): void;
  /** Returns the column after the text. Painting over part of a wide character erases it all. */
  putText(column: number, row: number, text: string, style: CellStyle): number;
  fill(rect: CellRect, glyph: string, style: CellStyle): void;
}

const UNKNOWN: Cluster = { text: '?', width: 1 };

interface CanvasOptions {
  colors: ColorDepth;
  glyphs: GlyphSet;
}

export function createCellCanvas(
  columns: number,
  rows: number,
  { colors, glyphs }: CanvasOptions,
): CellCanvas {
  const cells = createRgbCells(columns, rows);
  const ascii = glyphs === 'ascii';
  let hasClusters = false;

  function clear(): void {
    cells.glyph.fill(SPACE);
    cells.fg.fill(THEME.plain);
    cells.bg.fill(THEME.void);
    if (hasClusters) cells.clusters.clear();
    hasClusters = false;
  }

  function putCode(column: number, row: number, code: number, style: CellStyle): void {
    if (column < 0 || column >= columns || row < 0 || row >= rows) return;
    const cell = row * columns + column;
    if (hasClusters) eraseClusterAt(cells, cell);
    const flags =
      (style.bold ? BOLD : 0) | (style.reverse ? REVERSE : 0) | (style.strike ? STRIKE : 0);
    cells.glyph[cell] = (ascii ? toAsciiGlyph(code) : code) | flags;
    cells.fg[cell] = style.fg;
    if (style.bg !== undefined) cells.bg[cell] = style.bg;
  }

  function putCluster(column: number, row: number, cluster: Cluster, style: CellStyle): void {
    const { text, width } = cluster;
    // ASCII mode fills the same columns, so that the layout is the same.
    if (ascii || isSimpleText(text)) {
      const codes = Array.from(text, (character) => character.codePointAt(0));
      for (let i = 0; i < width; i++) putCode(column + i, row, codes[i] ?? QUESTION_MARK, style);
      return;
    }
    const fits = column >= 0 && column + width <= columns && row >= 0 && row < rows;
    for (let i = 0; i < width; i++) putCode(column + i, row, SPACE, style);
    if (!fits) return;
    const cell = row * columns + column;
    const flags = (cells.glyph[cell] ?? 0) & STYLE_FLAGS;
    cells.glyph.fill(CLUSTER_REST | flags, cell, cell + width);
    cells.glyph[cell] = CLUSTER_START | flags;
    cells.clusters.set(cell, cluster);
    hasClusters = true;
  }

  function putGlyph(column: number, row: number, glyph: string, style: CellStyle): void {
    const code = glyph.codePointAt(0) ?? SPACE;
    if (glyph.length <= 1 && isSimpleCodePoint(code)) return putCode(column, row, code, style);
    const [cluster] = toClusters(glyph);
    putCluster(column, row, cluster?.width === 1 ? cluster : UNKNOWN, style);
  }

  function putText(column: number, row: number, text: string, style: CellStyle): number {
    let next = column;
    if (isSimpleText(text)) {
      for (let i = 0; i < text.length; i++) putCode(next++, row, text.charCodeAt(i), style);
      return next;
    }
    for (const cluster of toClusters(text)) {
      putCluster(next, row, cluster, style);
      next += cluster.width;
    }
    return next;
  }

  function fill(rect: CellRect, glyph: string, style: CellStyle): void {
    for (let row = rect.row; row < rect.row + rect.height; row++) {
      for (let i = 0; i < rect.width; i++) putGlyph(rect.column + i, row, glyph, style);
    }
  }

  clear();
  return {
    columns,
    rows,
    colors,
    ascii,
    cells,
    clear,
    putGlyph,
    putText,
    fill,
  };
}
