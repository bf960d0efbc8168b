import type { Rgb, WordTile } from '@void-gladiator/protocol';
import { mixColors } from '@void-gladiator/renderer-pixels';
import { textWidth, truncateText } from '@void-gladiator/ui';
import type { CellCanvas, CellRect, CellStyle } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import { isLargeBoardCell } from './layout.ts';

/** The tint of a word that is in no rule. It is too dark to show with 16 colours or none. */
const UNLIT_TINT_SHARE = 0.22;

/**
 * With 256 colours, a word that is in no rule gets no tint, because the tint would be mapped to the
 * same grey as a solid block tile.
 */
const unlitBackground = (color: Rgb, colors: CellCanvas['colors']): Rgb =>
  colors === '256' ? THEME.void : mixColors(THEME.panel, color, UNLIT_TINT_SHARE);

/** With 16 colours the text is not bold, because terminals show bold black as grey. */
const wordStyle = (
  { color, isInRule }: WordTile,
  { colors }: CellCanvas,
): CellStyle & { bg: Rgb } =>
  isInRule
    ? { fg: THEME.void, bg: color, bold: colors !== '16' }
    : { fg: mixColors(color, THEME.strong, 0.2), bg: unlitBackground(color, colors) };

function centreText(text: string, width: number): string {
  const shown = truncateText(text, width);
  const spare = width - textWidth(shown);
  return ' '.repeat(Math.floor(spare / 2)) + shown + ' '.repeat(Math.ceil(spare / 2));
}

/** Splits a word over two rows if it is too long for one. */
function splitWord(text: string, width: number): string[] {
  const letters = Array.from(text);
  if (letters.length <= width) return [text];
  const half = Math.min(width, Math.ceil(letters.length / 2));
  const hyphen = half < width ? '-' : '';
  return [letters.slice(0, half).join('') + hyphen, letters.slice(half).join('')];
}

/** Paints a word tile in a single row, for a board cell that holds several words. */
export function paintWordTileRow(
  canvas: CellCanvas,
  { column, row, width }: CellRect,
  tile: WordTile,
): void {
  const letters = Array.from(tile.text).slice(0, width).join('');
  canvas.putText(column, row, centreText(letters, width), wordStyle(tile, canvas));
}

function paintSmall(canvas: CellCanvas, { column, row, width }: CellRect, tile: WordTile): void {
  const style = wordStyle(tile, canvas);
  const [top = '', bottom] = splitWord(tile.text, width);
  canvas.putText(column, row, centreText(top, width), style);
  if (bottom !== undefined)
    return void canvas.putText(column, row + 1, truncateText(bottom, width).padEnd(width), style);
  // Reverse video makes the upper half of the row a background, so that no font leaves a gap
  // between it and the row above.
  const halfRow = { fg: style.bg, reverse: true };
  const hasTints = canvas.colors === 'truecolor' || (canvas.colors === '256' && tile.isInRule);
  if (hasTints && !canvas.ascii) canvas.putText(column, row + 1, '▄▄▄▄', halfRow);
  else canvas.putText(column, row + 1, canvas.ascii ? '\\__/' : '╰──╯', style);
}

function paintLarge(canvas: CellCanvas, { column, row, width }: CellRect, tile: WordTile): void {
  const style = wordStyle(tile, canvas);
  const inner = width - 2;
  const edge = { fg: style.bg };
  const [top = '', bottom] = splitWord(tile.text, inner);
  canvas.putText(column, row, `▗${'▄'.repeat(inner)}▖`, edge);
  for (const [index, text] of [top, bottom ?? ''].entries()) {
    canvas.putText(column, row + 1 + index, `▐${' '.repeat(inner)}▌`, edge);
    canvas.putText(column + 1, row + 1 + index, centreText(text, inner), style);
  }
  if (bottom === undefined) {
    const base = { fg: mixColors(style.bg, THEME.void, 0.35), bg: style.bg };
    canvas.putText(column + 1, row + 2, centreText('─'.repeat(textWidth(top)), inner), base);
  }
  canvas.putText(column, row + 3, `▝${'▀'.repeat(inner)}▘`, edge);
}

export const paintWordTile = (canvas: CellCanvas, rect: CellRect, tile: WordTile): void =>
  (isLargeBoardCell(rect) ? paintLarge : paintSmall)(canvas, rect, tile);
