import { colorBrightness, mixColors } from '@void-gladiator/renderer-pixels';
import { CODE_POINT_MASK, MIN_VISIBLE_BACKGROUND_BRIGHTNESS, SPACE } from '../canvas/rgb-cells.ts';
import { THEME } from '../canvas/theme.ts';
import { LAYER } from './layers.ts';
import type { ArenaPaintContext } from './paint-context.ts';

/** How much of the window's background is mixed into an arena that is behind a menu. */
export const DIM_SHARE = 0.62;
const BLOCK_GLYPHS = { first: 0x2580, last: 0x259f, lightest: 0x2591 };

/** Dims everything painted so far, so that a menu painted over it stands out. */
export function dimArena(context: ArenaPaintContext): void {
  const { colors, cells } = context.canvas;
  const { glyph, fg, bg } = cells;
  for (let cell = 0; cell < glyph.length; cell++) {
    const background = bg[cell] ?? THEME.void;
    // Dark text on a bright background takes the background's colour, because the background is
    // removed and the text would be invisible.
    const isSolid = colorBrightness(background) >= MIN_VISIBLE_BACKGROUND_BRIGHTNESS;
    const foreground = isSolid ? background : (fg[cell] ?? THEME.plain);
    glyph[cell] = (glyph[cell] ?? SPACE) & CODE_POINT_MASK;
    fg[cell] = colors === '16' ? THEME.faint : mixColors(foreground, THEME.void, DIM_SHARE);
    bg[cell] =
      colors === 'truecolor' && !isSolid
        ? mixColors(background, THEME.void, DIM_SHARE)
        : THEME.void;
  }
  if (colors === 'none') removeDecoration(context);
}

/** Without colour nothing can be dimmed, so this erases decoration and lightens solid blocks. */
function removeDecoration({ canvas, layers }: ArenaPaintContext): void {
  const { glyph } = canvas.cells;
  layers.forEach((layer, cell) => {
    const codePoint = glyph[cell] ?? SPACE;
    if (layer > LAYER.floor && layer < LAYER.enemy) glyph[cell] = SPACE;
    else if (codePoint >= BLOCK_GLYPHS.first && codePoint <= BLOCK_GLYPHS.last)
      glyph[cell] = BLOCK_GLYPHS.lightest;
  });
}
