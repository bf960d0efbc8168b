import type { Rgb } from '@void-gladiator/protocol';
import { BOLD, createRgbCells, REVERSE, SPACE, type RgbCells } from './rgb-cells.ts';
import { toAsciiGlyph, toSingleWidthGlyph } from './safe-glyphs.ts';
import { THEME } from './theme.ts';

/**
 * How many colours the display can show. Cells are always painted in RGB, but with fewer colours
 * the painters replace subtle tints with glyphs, or leave them out.
 */
export type ColorDepth = 'truecolor' | '256' | '16' | 'none';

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

/** A grid of cells to paint text on in RGB. Anything outside the grid is clipped. */
export interface CellCanvas {
  readonly columns: number;
  readonly rows: number;
  readonly colors: ColorDepth;
  readonly ascii: boolean;
  /** The painted cells, for code that reads or changes many cells at once. */
  readonly cells: RgbCells;
  clear(): void;
  putGlyph(column: number, row: number, glyph: string, style: CellStyle): void;
  /** Writes one code point in each cell, and returns the column after the text. */
  putText(column: number, row: number, text: string, style: CellStyle): number;
  fill(rect: CellRect, glyph: string, style: CellStyle): void;
}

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
  const safeGlyph = glyphs === 'ascii' ? toAsciiGlyph : toSingleWidthGlyph;

  function clear(): void {
    cells.glyph.fill(SPACE);
    cells.fg.fill(THEME.plain);
    cells.bg.fill(THEME.void);
  }

  function putGlyph(column: number, row: number, glyph: string, style: CellStyle): void {
    if (column < 0 || column >= columns || row < 0 || row >= rows) return;
    const cell = row * columns + column;
    const flags = (style.bold ? BOLD : 0) | (style.reverse ? REVERSE : 0);
    cells.glyph[cell] = safeGlyph(glyph.codePointAt(0) ?? SPACE) | flags;
    cells.fg[cell] = style.fg;
    if (style.bg !== undefined) cells.bg[cell] = style.bg;
  }

  function putText(column: number, row: number, content: string, style: CellStyle): number {
    let next = column;
    for (const glyph of content) putGlyph(next++, row, glyph, style);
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
    ascii: glyphs === 'ascii',
    cells,
    clear,
    putGlyph,
    putText,
    fill,
  };
}
