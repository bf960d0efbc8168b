import { brightnessOf, mix } from '../canvas/rgb.ts';
import { THEME } from '../canvas/theme.ts';
import { CODE_POINT_MASK, MIN_SOLID_BRIGHTNESS, SPACE } from '../canvas/rgb-cells.ts';
import { LAYER, type Stage } from './stage.ts';

const DIMMING = 0.62;
const BLOCKS = { first: 0x2580, last: 0x259f, lightest: 0x2591 };

/** Pushes all that is painted so far into the background, for a menu to stand over. */
export function dimStage(stage: Stage): void {
  const { colors, paint } = stage.canvas;
  const { glyph, fg, bg } = paint;
  for (let cell = 0; cell < glyph.length; cell++) {
    const ground = bg[cell] ?? THEME.void;
    // Dark text on a bright ground takes that ground's colour, or it would vanish with it.
    const isPaint = brightnessOf(ground) >= MIN_SOLID_BRIGHTNESS;
    const ink = isPaint ? ground : (fg[cell] ?? THEME.plain);
    glyph[cell] = (glyph[cell] ?? SPACE) & CODE_POINT_MASK;
    fg[cell] = colors === '16' ? THEME.faint : mix(ink, THEME.void, DIMMING);
    bg[cell] = colors === 'truecolor' && !isPaint ? mix(ground, THEME.void, DIMMING) : THEME.void;
  }
  if (colors === 'none') thinOut(stage);
}

/** With no colour to dim, the picture loses its decoration and its solid blocks instead. */
function thinOut({ canvas, layers }: Stage): void {
  const { glyph } = canvas.paint;
  layers.forEach((layer, cell) => {
    const codePoint = glyph[cell] ?? SPACE;
    if (layer > LAYER.ground && layer < LAYER.enemy) glyph[cell] = SPACE;
    else if (codePoint >= BLOCKS.first && codePoint <= BLOCKS.last) glyph[cell] = BLOCKS.lightest;
  });
}
