import {
  CODE_POINT_MASK,
  DEFAULT_INK,
  REVERSE,
  SPACE,
  type CellBuffer,
} from '../cells/cell-buffer.ts';
import { SOLID_BACKGROUND, type Palette } from './palette.ts';
import { brightnessOf } from './rgb.ts';
import { THEME } from './theme.ts';

/** Fills `cells` with the painted picture in the palette's inks, and returns it. */
export function inkCells(paint: CellBuffer, cells: CellBuffer, palette: Palette): CellBuffer {
  inkBackgrounds(paint, cells, palette);
  inkGlyphs(paint, cells, palette);
  return cells;
}

/** Leaves every cell blank. Where there is no ink for a bright background, it is reverse video. */
function inkBackgrounds({ bg: colors }: CellBuffer, cells: CellBuffer, palette: Palette): void {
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
    const isSolid = ink === DEFAULT_INK && brightnessOf(color) >= SOLID_BACKGROUND;
    if (isSolid) glyph.fill(SPACE | REVERSE, first, cell);
  }
}

function inkGlyphs(paint: CellBuffer, { glyph, fg }: CellBuffer, palette: Palette): void {
  const { glyph: painted, fg: colors } = paint;
  for (let cell = 0, end = painted.length; cell < end; cell++) {
    const shape = painted[cell] ?? SPACE;
    if ((shape & (CODE_POINT_MASK | REVERSE)) === SPACE) continue;
    glyph[cell] = shape | ((glyph[cell] ?? 0) & REVERSE);
    fg[cell] = palette.foreground(colors[cell] ?? THEME.plain);
  }
}
