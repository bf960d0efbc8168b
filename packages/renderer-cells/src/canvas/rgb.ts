import type { Rgb } from '@void-gladiator/protocol';

export const redOf = (color: Rgb): number => (color >> 16) & 0xff;
export const greenOf = (color: Rgb): number => (color >> 8) & 0xff;
export const blueOf = (color: Rgb): number => color & 0xff;

/** The strongest channel, 0 to 255. */
export const brightnessOf = (color: Rgb): number =>
  Math.max(redOf(color), greenOf(color), blueOf(color));

/** The same hue with no white in it. Greys stay as they are. */
export function pureHueOf(color: Rgb): Rgb {
  const white = Math.min(redOf(color), greenOf(color), blueOf(color));
  return white === brightnessOf(color) ? color : color - white * 0x010101;
}

/** `from` at a share of 0, `to` at 1. */
export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const red = redOf(from) + (redOf(to) - redOf(from)) * share;
  const green = greenOf(from) + (greenOf(to) - greenOf(from)) * share;
  const blue = blueOf(from) + (blueOf(to) - blueOf(from)) * share;
  return (red << 16) | (green << 8) | blue;
}
