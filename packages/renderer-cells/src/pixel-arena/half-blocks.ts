import type { Picture } from '@void-gladiator/renderer-pixels';
import type { CellCanvas } from '../canvas/canvas.ts';
import { SPACE } from '../canvas/rgb-cells.ts';

/** `▀`, whose foreground is a cell's upper pixel and whose background is its lower one. */
export const UPPER_HALF_BLOCK = 0x2580;
export const PIXELS_PER_ROW = 2;

/** Copies a picture as wide as the canvas to its cells from `row` down, with two pixels in each. */
export function putPicture(
  { cells }: CellCanvas,
  row: number,
  { width, height, pixels }: Picture,
): void {
  const { glyph, fg, bg } = cells;
  for (let y = 0, cell = row * width; y < height; y += PIXELS_PER_ROW) {
    for (let index = y * width, end = index + width; index < end; index++, cell++) {
      const upper = pixels[index] ?? 0;
      const lower = pixels[index + width] ?? 0;
      // A blank needs one colour and one byte, where a half block needs two colours and three.
      glyph[cell] = upper === lower ? SPACE : UPPER_HALF_BLOCK;
      fg[cell] = upper;
      bg[cell] = lower;
    }
  }
}
