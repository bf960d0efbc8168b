// The players' shots, zones and auras are drawn in five shades of one colour. So few colours keep
// them crisp, and cheap to send.
import type { Rgb, SpritePalette } from '@void-gladiator/protocol';
import type { PixelPaintContext } from '../paint-context.ts';
import type { PixelLayer } from './layers.ts';
import { lightPixel } from './lighting.ts';
import { blueChannel, greenChannel, mixColors, redChannel } from './rgb.ts';
import { SIGNAL_COLORS } from './signal-colors.ts';

/** A shade may have a fraction, and is rounded. Those below `dark` only light the floor. */
export const SHADE = { faint: -2, lit: -1, dark: 0, dim: 1, base: 2, light: 3, white: 4 } as const;

export interface ShadedBrush {
  /** By shade, from `0` to `4`. It is also the palette of sprites that are drawn in digits. */
  shades: SpritePalette;
  color: Rgb;
  layer: PixelLayer;
}

/** The dark shades lean to this blue, so that they stay cool on a warm floor. */
const SHADOW_COLOR = 0x202c4c;
const LIGHT_LEVELS = { faint: 1, lit: 3 };

/** A gamma above 1 deepens a colour's hue, and one below 1 makes it paler. */
function applyGamma(color: Rgb, gamma: number): Rgb {
  const adjust = (channel: number): number => 0xff * (channel / 0xff) ** gamma;
  return (
    (adjust(redChannel(color)) << 16) |
    (adjust(greenChannel(color)) << 8) |
    adjust(blueChannel(color))
  );
}

const shadesByColor = new Map<Rgb, SpritePalette>();

export function createShadedBrush(color: Rgb, layer: PixelLayer): ShadedBrush {
  let shades = shadesByColor.get(color);
  if (!shades) {
    // A pale colour is deepened more, or all its shades would be white or grey.
    const palest = Math.min(redChannel(color), greenChannel(color), blueChannel(color));
    const base = palest > 0xb0 ? applyGamma(color, 4.2) : color;
    shades = {
      [SHADE.dark]: mixColors(applyGamma(base, 1.5), SHADOW_COLOR, 0.66),
      [SHADE.dim]: mixColors(applyGamma(base, 1.4), SHADOW_COLOR, 0.32),
      [SHADE.base]: base,
      [SHADE.light]: applyGamma(base, 0.36),
      [SHADE.white]: SIGNAL_COLORS.white,
    };
    shadesByColor.set(color, shades);
  }
  return { shades, color: shades[SHADE.base] ?? color, layer };
}

const lightness = (color: Rgb): number =>
  redChannel(color) + greenChannel(color) + blueChannel(color);

/** Sets a pixel. Within a layer the lighter colour wins, so that shapes merge where they cross. */
export function setLighterPixel(
  { picture: { pixels }, layers }: PixelPaintContext,
  index: number,
  color: Rgb,
  layer: PixelLayer,
): void {
  if (index < 0) return;
  const below = layers[index] ?? 0;
  if (below > layer || (below === layer && lightness(pixels[index] ?? 0) >= lightness(color)))
    return;
  pixels[index] = color;
  layers[index] = layer;
}

export function shadePixel(
  context: PixelPaintContext,
  index: number,
  { shades, color, layer }: ShadedBrush,
  shade: number,
): void {
  const step = Math.min(SHADE.white, Math.round(shade));
  if (step >= SHADE.dark) setLighterPixel(context, index, shades[step] ?? color, layer);
  else if (step >= SHADE.faint && context.effects === 'full')
    lightPixel(context, index, color, step === SHADE.lit ? LIGHT_LEVELS.lit : LIGHT_LEVELS.faint);
}
