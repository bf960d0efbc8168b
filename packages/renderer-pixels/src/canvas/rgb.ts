import type { Rgb } from '@void-gladiator/protocol';

export const redChannel = (color: Rgb): number => (color >> 16) & 0xff;
export const greenChannel = (color: Rgb): number => (color >> 8) & 0xff;
export const blueChannel = (color: Rgb): number => color & 0xff;

/** Returns the value of the strongest channel, from 0 to 255. */
export const colorBrightness = (color: Rgb): number =>
  Math.max(redChannel(color), greenChannel(color), blueChannel(color));

/** Removes the white from a colour and keeps its hue. A grey is returned unchanged. */
export function removeWhite(color: Rgb): Rgb {
  const white = Math.min(redChannel(color), greenChannel(color), blueChannel(color));
  return white === colorBrightness(color) ? color : color - white * 0x010101;
}

/** Returns a grey a little darker than the colour, so that a tint over it keeps its hue. */
export const toDimGrey = (color: Rgb): Rgb =>
  ((redChannel(color) + greenChannel(color) + blueChannel(color)) >> 2) * 0x010101;

/** Blends two colours. The result is `from` at a `share` of 0, and `to` at 1. */
export function mixColors(from: Rgb, to: Rgb, share: number): Rgb {
  const red = redChannel(from) + (redChannel(to) - redChannel(from)) * share;
  const green = greenChannel(from) + (greenChannel(to) - greenChannel(from)) * share;
  const blue = blueChannel(from) + (blueChannel(to) - blueChannel(from)) * share;
  return (red << 16) | (green << 8) | blue;
}
