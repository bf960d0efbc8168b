import { TRANSPARENT, type Picture } from '@void-gladiator/renderer-pixels';
import type { CellCanvas } from '../canvas/canvas.ts';
import { SPACE } from '../canvas/rgb-cells.ts';

/** `▀`, whose foreground is a cell's upper pixel and whose background is its lower one. */
export const UPPER_HALF_BLOCK = 0x2580;
export const PIXELS_PER_ROW = 2;

/**
 * Copies a picture to the cells from `column` and `row` on, with two pixels in each. It must fit
 * the canvas. A transparent pixel takes its cell's background.
 */
export function putPicture(
  { cells, columns }: CellCanvas,
  column: number,
  row: number,
  { width, height, pixels }: Picture,
): void {
  const { glyph, fg, bg } = cells;
  for (let y = 0; y < height; y += PIXELS_PER_ROW) {
    let cell = (row + y / PIXELS_PER_ROW) * columns + column;
    for (let index = y * width, end = index + width; index < end; index++, cell++) {
      const upper = pixels[index] ?? TRANSPARENT;
      const lower = y + 1 < height ? (pixels[index + width] ?? TRANSPARENT) : TRANSPARENT;
      const top = upper === TRANSPARENT ? (bg[cell] ?? 0) : upper;
      const bottom = lower === TRANSPARENT ? (bg[cell] ?? 0) : lower;
      // A blank needs one colour and one byte, where a half block needs two colours and three.
      glyph[cell] = top === bottom ? SPACE : UPPER_HALF_BLOCK;
      fg[cell] = top;
      bg[cell] = bottom;
    }
  }
}
