/** A picture of square pixels. `pixels` holds each one as 0xRRGGBB, row by row. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
}

/** A pixel that a sprite leaves as it is. */
export const TRANSPARENT = -1;

export const createPicture = (width: number, height: number): Picture => ({
  width,
  height,
  pixels: new Int32Array(width * height),
});

/** Returns a pixel, or `TRANSPARENT` outside the picture. */
export const pixelAt = ({ width, height, pixels }: Picture, x: number, y: number): number =>
  x < 0 || x >= width || y < 0 || y >= height
    ? TRANSPARENT
    : (pixels[y * width + x] ?? TRANSPARENT);

export function fillPicture(
  width: number,
  height: number,
  colorAt: (x: number, y: number) => number,
): Picture {
  const picture = createPicture(width, height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) picture.pixels[y * width + x] = colorAt(x, y);
  return picture;
}
