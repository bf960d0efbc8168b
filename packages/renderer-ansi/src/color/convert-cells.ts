import {
  brightnessOf,
  CODE_POINT_MASK,
  MIN_SOLID_BRIGHTNESS,
  REVERSE,
  SPACE,
  THEME,
  type RgbCells,
} from '@void-gladiator/renderer-cells';
import { DEFAULT_COLOR, type AnsiCells } from '../encoder/ansi-cells.ts';
import type { Palette } from './palette.ts';

/** Fills `cells` with the painted picture in the palette's inks, and returns it. */
export function convertToAnsiCells(paint: RgbCells, cells: AnsiCells, palette: Palette): AnsiCells {
  inkBackgrounds(paint, cells, palette);
  inkGlyphs(paint, cells, palette);
  return cells;
}

/** Leaves every cell blank. Where there is no ink for a bright background, it is reverse video. */
function inkBackgrounds({ bg: colors }: RgbCells, cells: AnsiCells, palette: Palette): void {
  const { glyph, fg, bg } = cells;
  glyph.fill(SPACE);
  // A blank shows no foreground, so it is given one that never changes.
  fg.fill(palette.foreground(THEME.plain));
  // Backgrounds come in long runs, and each is looked up once.
  for (let cell = 0, end = colors.length; cell < end;) {
    const first = cell;
    const color = colors[cell] ?? THEME.void;
    const ink = palette.background(color);
    do bg[cell++] = ink;
    while (cell < end && colors[cell] === color);
    const isSolid = ink === DEFAULT_COLOR && brightnessOf(color) >= MIN_SOLID_BRIGHTNESS;
    if (isSolid) glyph.fill(SPACE | REVERSE, first, cell);
  }
}

function inkGlyphs(paint: RgbCells, { glyph, fg }: AnsiCells, palette: Palette): void {
  const { glyph: painted, fg: colors } = paint;
  for (let cell = 0, end = painted.length; cell < end; cell++) {
    const shape = painted[cell] ?? SPACE;
    if ((shape & (CODE_POINT_MASK | REVERSE)) === SPACE) continue;
    glyph[cell] = shape | ((glyph[cell] ?? 0) & REVERSE);
    fg[cell] = palette.foreground(colors[cell] ?? THEME.plain);
  }
}
