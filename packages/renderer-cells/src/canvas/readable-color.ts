import type { Rgb } from '@void-gladiator/protocol';
import { blueChannel, greenChannel, mixColors, redChannel } from '@void-gladiator/renderer-pixels';
import { THEME } from './theme.ts';

/** This gives a contrast of over 6 to 1 on a panel. WCAG asks for 4.5. */
const MIN_LUMINANCE = 0.3;
const LIGHTEN_STEP = 0.1;
const GAMMA = 2.2;

const toLinear = (channel: number): number => (channel / 255) ** GAMMA;

const luminanceOf = (color: Rgb): number =>
  0.2126 * toLinear(redChannel(color)) +
  0.7152 * toLinear(greenChannel(color)) +
  0.0722 * toLinear(blueChannel(color));

/** A pack may choose any colour for its worlds and words, so a dark one is lightened until it reads. */
export function toReadableColor(color: Rgb): Rgb {
  let lightened = color;
  while (luminanceOf(lightened) < MIN_LUMINANCE)
    lightened = mixColors(lightened, THEME.strong, LIGHTEN_STEP);
  return lightened;
}
