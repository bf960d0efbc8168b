import type { Rgb, WordTile } from '@void-gladiator/protocol';
import { mixColors } from '@void-gladiator/renderer-pixels';
import { textWidth, truncateText } from '@void-gladiator/ui';
import type { CellCanvas, CellRect, CellStyle } from '../canvas/canvas.ts';
import { toReadableColor } from '../canvas/readable-color.ts';
import { THEME } from '../canvas/theme.ts';
import type { TextCells } from './text-cells.ts';
import { centredLabel, splitLongWord, type WordLabel } from './word-label.ts';

/** The tint of a word that is in no rule. It is too dark to show with 16 colours or none. */
const UNLIT_TINT_SHARE = 0.22;

/** The left end, middle and right end of the row above or below a word's letters. */
const EDGES = {
  tinted: { above: '▄▄▄', below: '▄▄▄' },
  unicode: { above: '╭─╮', below: '╰─╯' },
  ascii: { above: '/-\\', below: '\\_/' },
};

/**
 * With 256 colours, a word that is in no rule gets no tint, because the tint would be mapped to the
 * same grey as a solid block tile.
 */
const unlitBackground = (color: Rgb, colors: CellCanvas['colors']): Rgb =>
  colors === '256' ? THEME.void : mixColors(THEME.panel, color, UNLIT_TINT_SHARE);

/** With 16 colours the text is not bold, because terminals show bold black as grey. */
function wordStyle(tile: WordTile, { colors }: CellCanvas): CellStyle & { bg: Rgb } {
  const color = toReadableColor(tile.color);
  return tile.isInRule
    ? { fg: THEME.void, bg: color, bold: colors !== '16' }
    : { fg: mixColors(color, THEME.strong, 0.2), bg: unlitBackground(color, colors) };
}

function paintLabel(
  canvas: CellCanvas,
  { text, column, row }: WordLabel,
  tile: WordTile,
  textCells: TextCells,
): void {
  canvas.putText(column, row, text, wordStyle(tile, canvas));
  textCells.add(column, row, textWidth(text));
}

/** Paints a word, or a part of one, in a single row of a cell. */
export function paintWordRow(
  canvas: CellCanvas,
  rect: CellRect,
  tile: WordTile,
  textCells: TextCells,
): void {
  canvas.fill({ ...rect, height: 1 }, ' ', wordStyle(tile, canvas));
  paintLabel(canvas, centredLabel(truncateText(tile.text, rect.width), rect), tile, textCells);
}

/** Paints a word that is too long for one row on the top two rows of `rect`. */
export function paintSplitWord(
  canvas: CellCanvas,
  rect: CellRect,
  tile: WordTile,
  textCells: TextCells,
): void {
  splitLongWord(tile.text, rect.width).forEach((text, index) =>
    paintWordRow(canvas, { ...rect, row: rect.row + index }, { ...tile, text }, textCells),
  );
}

/** Paints a word in a small cell: its letters on one row, and its edge on the other. */
export function paintSmallWord(
  canvas: CellCanvas,
  rect: CellRect,
  tile: WordTile,
  label: WordLabel,
  textCells: TextCells,
): void {
  const style = wordStyle(tile, canvas);
  const hasTints = canvas.colors === 'truecolor' || (canvas.colors === '256' && tile.isInRule);
  const look = canvas.ascii ? 'ascii' : hasTints ? 'tinted' : 'unicode';
  // A tinted tile grows with a word that overhangs, unless that would hide more of a thing.
  const grows = look === 'tinted' && !label.coversThing && textWidth(label.text) > rect.width;
  const { column, row, width } = grows
    ? { ...rect, column: label.column, width: textWidth(label.text) }
    : rect;
  const isAbove = label.row > row;
  const [edgeRow, edge] = isAbove ? [row, EDGES[look].above] : [row + 1, EDGES[look].below];
  // Reverse video makes the half row below the letters a background, so that no font leaves a gap.
  const edgeStyle = look === 'tinted' ? { fg: style.bg, reverse: !isAbove } : style;
  for (let x = 0; x < width; x++) {
    const glyph = edge.charAt(x === 0 ? 0 : x < width - 1 ? 1 : 2);
    if (!textCells.has(column + x, label.row)) canvas.putGlyph(column + x, label.row, ' ', style);
    if (!textCells.has(column + x, edgeRow)) canvas.putGlyph(column + x, edgeRow, glyph, edgeStyle);
  }
  paintLabel(canvas, label, tile, textCells);
}

/** Paints a word as a key with a margin. A word of seven or eight letters takes the margin too. */
export function paintLargeWord(
  canvas: CellCanvas,
  rect: CellRect,
  tile: WordTile,
  textCells: TextCells,
): void {
  const { column, row, width } = rect;
  const { bg } = wordStyle(tile, canvas);
  const inner = { column: column + 1, row: row + 1, width: width - 2, height: 2 };
  const rows = ['▗▄▖', '▐ ▌', '▐ ▌', '▝▀▘'];
  rows.forEach(([left = '', middle = '', right = ''], y) =>
    canvas.putText(column, row + y, left + middle.repeat(inner.width) + right, { fg: bg }),
  );
  if (textWidth(tile.text) > width) return paintSplitWord(canvas, inner, tile, textCells);
  canvas.fill(inner, ' ', { fg: bg, bg });
  paintLabel(canvas, centredLabel(tile.text, inner), tile, textCells);
  const line = centredLabel('─'.repeat(Math.min(inner.width, textWidth(tile.text))), inner);
  canvas.putText(line.column, line.row + 1, line.text, { fg: mixColors(bg, THEME.void, 0.35) });
}
