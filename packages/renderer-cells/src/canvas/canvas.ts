import type { Rgb } from '@void-gladiator/protocol';
import { BOLD, createRgbCells, REVERSE, SPACE, type RgbCells } from './rgb-cells.ts';
import { asciiGlyph, narrowGlyph } from './safe-text.ts';
import { THEME } from './theme.ts';

/**
 * How many colours the display can show. Cells are always painted in RGB, but with fewer colours
 * the painters replace subtle tints with glyphs, or leave them out.
 */
export type ColorDepth = 'truecolor' | '256' | '16' | 'none';

export type GlyphSet = 'unicode' | 'ascii';

export interface Style {
  fg: Rgb;
  /** Left out, the cell keeps its background. Without colour, a bright one shows as reverse video. */
  bg?: Rgb;
  bold?: boolean;
  reverse?: boolean;
}

export interface Rect {
  column: number;
  row: number;
  width: number;
  height: number;
}

export const covers = (rect: Rect, column: number, row: number): boolean =>
  column >= rect.column &&
  column < rect.column + rect.width &&
  row >= rect.row &&
  row < rect.row + rect.height;

/** A screen to paint on in full colour, with any text. Whatever falls outside it is clipped. */
export interface Canvas {
  readonly columns: number;
  readonly rows: number;
  readonly colors: ColorDepth;
  readonly ascii: boolean;
  /** The cells as painted, with colours as 0xRRGGBB: for passes over many cells at once. */
  readonly paint: RgbCells;
  clear(): void;
  put(column: number, row: number, glyph: string, style: Style): void;
  /** One cell for each code point. Returns the column after the text. */
  text(column: number, row: number, text: string, style: Style): number;
  fill(rect: Rect, glyph: string, style: Style): void;
}

interface CanvasOptions {
  colors: ColorDepth;
  glyphs: GlyphSet;
}

export function createCanvas(
  columns: number,
  rows: number,
  { colors, glyphs }: CanvasOptions,
): Canvas {
  const paint = createRgbCells(columns, rows);
  const safeGlyph = glyphs === 'ascii' ? asciiGlyph : narrowGlyph;

  function clear(): void {
    paint.glyph.fill(SPACE);
    paint.fg.fill(THEME.plain);
    paint.bg.fill(THEME.void);
  }

  function put(column: number, row: number, glyph: string, style: Style): void {
    if (column < 0 || column >= columns || row < 0 || row >= rows) return;
    const cell = row * columns + column;
    const flags = (style.bold ? BOLD : 0) | (style.reverse ? REVERSE : 0);
    paint.glyph[cell] = safeGlyph(glyph.codePointAt(0) ?? SPACE) | flags;
    paint.fg[cell] = style.fg;
    if (style.bg !== undefined) paint.bg[cell] = style.bg;
  }

  function text(column: number, row: number, content: string, style: Style): number {
    let next = column;
    for (const glyph of content) put(next++, row, glyph, style);
    return next;
  }

  function fill(rect: Rect, glyph: string, style: Style): void {
    for (let row = rect.row; row < rect.row + rect.height; row++) {
      for (let i = 0; i < rect.width; i++) put(rect.column + i, row, glyph, style);
    }
  }

  clear();
  return {
    columns,
    rows,
    colors,
    ascii: glyphs === 'ascii',
    paint,
    clear,
    put,
    text,
    fill,
  };
}
