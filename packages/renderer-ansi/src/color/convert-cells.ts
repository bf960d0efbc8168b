import {
  CLUSTER_START,
  CODE_POINT_MASK,
  codePointAt,
  colorBrightness,
  MIN_VISIBLE_BACKGROUND_BRIGHTNESS,
  REVERSE,
  SPACE,
  THEME,
  type RgbCells,
} from '@void-gladiator/renderer-cells';
import { DEFAULT_COLOR, type AnsiCells } from '../encoder/ansi-cells.ts';
import type { AnsiPalette } from './palette.ts';

/**
 * Copies the painted RGB cells into `cells`, converted to the terminal's colours, and returns
 * `cells`.
 */
export function convertToAnsiCells(
  painted: RgbCells,
  cells: AnsiCells,
  palette: AnsiPalette,
): AnsiCells {
  convertBackgrounds(painted, cells, palette);
  convertGlyphs(painted, cells, palette);
  if (painted.clusters.size + cells.clusters.size > 0) copyClusters(painted, cells);
  return cells;
}

/**
 * Sets every cell to a blank with its background. A bright background that the terminal has no
 * colour for becomes reverse video.
 */
function convertBackgrounds(
  { bg: colors }: RgbCells,
  cells: AnsiCells,
  palette: AnsiPalette,
): void {
  const { glyph, fg, bg } = cells;
  glyph.fill(SPACE);
  // A blank cell shows no foreground, so it gets a constant one that the diff never sees change.
  fg.fill(palette.foreground(THEME.plain));
  // Backgrounds come in long runs, so the palette is consulted once for each run.
  for (let cell = 0, end = colors.length; cell < end;) {
    const first = cell;
    const color = colors[cell] ?? THEME.void;
    const ansiColor = palette.background(color);
    do bg[cell++] = ansiColor;
    while (cell < end && colors[cell] === color);
    const isSolid =
      ansiColor === DEFAULT_COLOR && colorBrightness(color) >= MIN_VISIBLE_BACKGROUND_BRIGHTNESS;
    if (isSolid) glyph.fill(SPACE | REVERSE, first, cell);
  }
}

function convertGlyphs(painted: RgbCells, { glyph, fg }: AnsiCells, palette: AnsiPalette): void {
  const { glyph: paintedGlyphs, fg: colors } = painted;
  for (let cell = 0, end = paintedGlyphs.length; cell < end; cell++) {
    const paintedGlyph = paintedGlyphs[cell] ?? SPACE;
    if ((paintedGlyph & (CODE_POINT_MASK | REVERSE)) === SPACE) continue;
    glyph[cell] = paintedGlyph | ((glyph[cell] ?? 0) & REVERSE);
    fg[cell] = palette.foreground(colors[cell] ?? THEME.plain);
  }
}

function copyClusters(painted: RgbCells, { clusters }: AnsiCells): void {
  clusters.clear();
  for (const [cell, cluster] of painted.clusters)
    if (codePointAt(painted, cell) === CLUSTER_START) clusters.set(cell, cluster);
}
