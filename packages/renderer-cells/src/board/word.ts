import type { Rgb, WordTile } from '@void-gladiator/protocol';
import type { Canvas, Rect, Style } from '../canvas/canvas.ts';
import { mix } from '../canvas/rgb.ts';
import { shorten, widthOf } from '../canvas/safe-text.ts';
import { THEME } from '../canvas/theme.ts';
import { isLarge } from './layout.ts';

/** Dark enough that a terminal with 16 colours or none leaves it out. */
const UNLIT_SHARE = 0.22;

/** Of 256 colours, the nearest to so dark a tint is the grey of a block. */
const unlitGround = (color: Rgb, colors: Canvas['colors']): Rgb =>
  colors === '256' ? THEME.void : mix(THEME.panel, color, UNLIT_SHARE);

/** With 16 colours, bold black is grey. */
const styleOf = ({ color, isLit }: WordTile, { colors }: Canvas): Style & { bg: Rgb } =>
  isLit
    ? { fg: THEME.void, bg: color, bold: colors !== '16' }
    : { fg: mix(color, THEME.strong, 0.2), bg: unlitGround(color, colors) };

function centre(text: string, width: number): string {
  const shown = shorten(text, width);
  const spare = width - widthOf(shown);
  return ' '.repeat(Math.floor(spare / 2)) + shown + ' '.repeat(Math.ceil(spare / 2));
}

/** A word that is too long for a row is halved over two. */
function rowsOf(text: string, width: number): string[] {
  const letters = Array.from(text);
  if (letters.length <= width) return [text];
  const half = Math.min(width, Math.ceil(letters.length / 2));
  const hyphen = half < width ? '-' : '';
  return [letters.slice(0, half).join('') + hyphen, letters.slice(half).join('')];
}

/** One row of a cell, for a word that shares it. */
export function paintWordStrip(canvas: Canvas, { column, row, width }: Rect, tile: WordTile): void {
  const letters = Array.from(tile.text).slice(0, width).join('');
  canvas.text(column, row, centre(letters, width), styleOf(tile, canvas));
}

function paintSmall(canvas: Canvas, { column, row, width }: Rect, tile: WordTile): void {
  const style = styleOf(tile, canvas);
  const [top = '', bottom] = rowsOf(tile.text, width);
  canvas.text(column, row, centre(top, width), style);
  if (bottom !== undefined)
    return void canvas.text(column, row + 1, shorten(bottom, width).padEnd(width), style);
  // In reverse, the half row is background too, and no font can leave a seam above it.
  const halfRow = { fg: style.bg, reverse: true };
  const hasTints = canvas.colors === 'truecolor' || (canvas.colors === '256' && tile.isLit);
  if (hasTints && !canvas.ascii) canvas.text(column, row + 1, '▄▄▄▄', halfRow);
  else canvas.text(column, row + 1, canvas.ascii ? '\\__/' : '╰──╯', style);
}

function paintLarge(canvas: Canvas, { column, row, width }: Rect, tile: WordTile): void {
  const style = styleOf(tile, canvas);
  const inner = width - 2;
  const edge = { fg: style.bg };
  const [top = '', bottom] = rowsOf(tile.text, inner);
  canvas.text(column, row, `▗${'▄'.repeat(inner)}▖`, edge);
  for (const [index, text] of [top, bottom ?? ''].entries()) {
    canvas.text(column, row + 1 + index, `▐${' '.repeat(inner)}▌`, edge);
    canvas.text(column + 1, row + 1 + index, centre(text, inner), style);
  }
  if (bottom === undefined) {
    const base = { fg: mix(style.bg, THEME.void, 0.35), bg: style.bg };
    canvas.text(column + 1, row + 2, centre('─'.repeat(widthOf(top)), inner), base);
  }
  canvas.text(column, row + 3, `▝${'▀'.repeat(inner)}▘`, edge);
}

export const paintWord = (canvas: Canvas, rect: Rect, tile: WordTile): void =>
  (isLarge(rect) ? paintLarge : paintSmall)(canvas, rect, tile);
