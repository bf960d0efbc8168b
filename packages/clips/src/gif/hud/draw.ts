// Rectangles and sprites on a picture. Whatever falls outside it is left out.
import type { Rgb } from '@void-gladiator/protocol';
import { mixColors, TRANSPARENT, type Picture } from '@void-gladiator/renderer-pixels';
import { THEME } from '@void-gladiator/renderer-cells';
import { clamp, type Vec } from '@void-gladiator/shared';

export interface Box extends Vec {
  width: number;
  height: number;
}

export function fillBox({ width, height, pixels }: Picture, box: Box, color: Rgb): void {
  const [left, right] = [clamp(box.x, 0, width), clamp(box.x + box.width, 0, width)];
  for (let y = Math.max(0, box.y); y < Math.min(height, box.y + box.height); y++)
    pixels.fill(color, y * width + left, y * width + right);
}

export const growBox = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** Fills a box without its four corner pixels. */
export function fillRoundedBox(picture: Picture, box: Box, color: Rgb): void {
  fillBox(picture, { ...box, x: box.x + 1, width: box.width - 2 }, color);
  fillBox(picture, { ...box, y: box.y + 1, height: box.height - 2 }, color);
}

const METER = { emptyFade: 0.75, shine: 0.45 };

/** A bar that is filled from the left, to a `share` from 0 to 1. */
export function drawMeter(picture: Picture, box: Box, share: number, color: Rgb): void {
  const filled = { ...box, width: Math.ceil(clamp(share, 0, 1) * box.width) };
  fillBox(picture, box, mixColors(color, THEME.void, METER.emptyFade));
  fillBox(picture, filled, color);
  fillBox(picture, { ...filled, height: 1 }, mixColors(color, THEME.strong, METER.shine));
}

/** Draws `sprite` with its top left corner `at` a pixel, enlarged by a whole number. */
export function drawPicture(picture: Picture, sprite: Picture, at: Vec, scale = 1): void {
  const right = Math.min(picture.width, at.x + sprite.width * scale);
  const bottom = Math.min(picture.height, at.y + sprite.height * scale);
  for (let y = Math.max(0, at.y); y < bottom; y++) {
    const row = Math.floor((y - at.y) / scale) * sprite.width;
    for (let x = Math.max(0, at.x); x < right; x++) {
      const color = sprite.pixels[row + Math.floor((x - at.x) / scale)] ?? TRANSPARENT;
      if (color !== TRANSPARENT) picture.pixels[y * picture.width + x] = color;
    }
  }
}
