import type { Rgb } from '@void-gladiator/protocol';

/** A picture of square pixels. `pixels` holds each one as 0xRRGGBB, row by row. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
}

/** A pixel that a sprite leaves as it is. */
export const TRANSPARENT = -1;

export const createPicture = (width: number, height: number, color: Rgb = 0): Picture => ({
  width,
  height,
  pixels: new Int32Array(width * height).fill(color),
});
