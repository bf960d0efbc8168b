import type { PlaceArt, WallArt } from '@void-gladiator/protocol';
import { rowWidth } from './floor.ts';
import { isInRect, pixelsOutside, toPlacePixel, type PlaceLayout } from './place-layout.ts';
import { clipSketch, plot, stamp, tileKey, type Sketch } from './sketch.ts';

/** The stands lose a step of light for every so many pixels from the wall. */
const STAND_PIXELS_PER_STEP = 2.2;

/** Returns the steps of light, 0 or fewer, at a pixel of the stands. */
export const standLight = ({ walls }: PlaceLayout, x: number, y: number): number =>
  -Math.floor(Math.max(0, pixelsOutside(walls, x, y)) / STAND_PIXELS_PER_STEP);

/** Draws all that is round the floor, but for the spectators. Returns 1 for each pixel of seating. */
export function sketchWallsAndStands(sketch: Sketch, art: PlaceArt): Uint8Array {
  const { floor, walls, width, height } = sketch;
  const seating = new Uint8Array(width * height);
  clipSketch(sketch, { left: 0, top: 0, right: width, bottom: height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (x === floor.left && isInRect(floor, x, y)) x = floor.right;
      if (x >= width) break;
      if (isInRect(walls, x, y)) {
        plot(sketch, x, y, wallKey(sketch, art.wall, x, y));
        continue;
      }
      const depth = y < walls.bottom ? walls.top - 1 - y : y - walls.bottom;
      plot(sketch, x, y, tileKey(art.stands, x, depth));
      sketch.light[y * width + x] = standLight(sketch, x, y);
      seating[y * width + x] = 1;
    }
  }
  sketchOrnaments(sketch, art.wall, seating);
  return seating;
}

function wallKey({ floor, walls }: Sketch, { face, top }: WallArt, x: number, y: number): number {
  if (y >= floor.bottom && x >= floor.left && x < floor.right)
    return tileKey(top, x, y - floor.bottom);
  if (x < floor.left) return tileKey(top, y, floor.left - 1 - x);
  if (x >= floor.right) return tileKey(top, y, x - floor.right);
  return tileKey(
    face,
    x - ((floor.left + floor.right) >> 1),
    y === floor.top - 1 ? -1 : y - walls.top,
  );
}

function sketchOrnaments(sketch: Sketch, { ornaments }: WallArt, seating: Uint8Array): void {
  const { floor, walls, width } = sketch;
  for (const { rows, xs, rise } of ornaments) {
    const top = rise === undefined ? floor.top - rows.length : walls.top - rise;
    for (const x of xs) {
      const left = Math.round(toPlacePixel(sketch, { x, y: 0 }).x - rowWidth(rows) / 2);
      // What hangs on a low wall loses rows from its middle, and keeps its hem.
      const cut = Math.max(0, top + rows.length - floor.top);
      const shown = [...rows.slice(0, -2 - cut), ...rows.slice(-2)];
      stamp(sketch, shown, left, top);
      shown.forEach((row, y) => {
        for (let column = 0; column < row.length; column++)
          if (row[column] !== '.') seating[(top + y) * width + left + column] = 0;
      });
    }
  }
}
