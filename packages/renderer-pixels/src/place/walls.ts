import type { PlaceArt, WallArt } from '@void-gladiator/protocol';
import { spriteWidth } from '../canvas/compile-sprite.ts';
import { pixelsOutside, toPlacePixel, type PlaceLayout } from './place-layout.ts';
import { clipSketch, fillRow, plot, stamp, tileKey, tileRow, type Sketch } from './sketch.ts';

/** The stands lose a step of light for every so many pixels from the wall. */
const STAND_PIXELS_PER_STEP = 2.8;

/** Returns the steps of light, 0 or fewer, at a pixel of the stands. */
export const standLight = ({ walls }: PlaceLayout, x: number, y: number): number =>
  -Math.floor(Math.max(0, pixelsOutside(walls, x, y)) / STAND_PIXELS_PER_STEP);

/** Draws all that is round the floor, but for the spectators. Returns 1 for each pixel of seating. */
export function sketchWallsAndStands(sketch: Sketch, art: PlaceArt): Uint8Array {
  const { walls, light, width, height } = sketch;
  const seating = new Uint8Array(width * height).fill(1);
  const [left, right] = [Math.max(0, walls.left), Math.min(width, walls.right)];
  clipSketch(sketch, { left: 0, top: 0, right: width, bottom: height });
  for (let y = 0; y < height; y++) {
    const start = y * width;
    const seats = tileRow(art.stands, y < walls.bottom ? walls.top - 1 - y : y - walls.bottom);
    fillRow(sketch, { y, left: 0, right: left }, seats);
    fillRow(sketch, { y, left: right, right: width }, seats);
    for (let x = 0; x < left; x++) light[start + x] = standLight(sketch, x, y);
    for (let x = right; x < width; x++) light[start + x] = standLight(sketch, x, y);
    if (y >= walls.top && y < walls.bottom) {
      seating.fill(0, start + left, start + right);
      sketchWallRow(sketch, art.wall, y);
    } else {
      fillRow(sketch, { y, left, right }, seats);
      light.fill(standLight(sketch, left, y), start + left, start + right);
    }
  }
  sketchOrnaments(sketch, art.wall, seating);
  return seating;
}

function sketchWallRow(sketch: Sketch, { face, top }: WallArt, y: number): void {
  const { floor, walls } = sketch;
  const { left, right } = floor;
  const faceRow = y === floor.top - 1 ? -1 : y - walls.top;
  if (y < floor.top)
    fillRow(sketch, { y, left, right }, tileRow(face, faceRow), (left + right) >> 1);
  if (y >= floor.bottom) fillRow(sketch, { y, left, right }, tileRow(top, y - floor.bottom));
  for (let away = 0; away < left - walls.left; away++) {
    const key = tileKey(top, y, away);
    plot(sketch, left - 1 - away, y, key);
    plot(sketch, right + away, y, key);
  }
}

function sketchOrnaments(sketch: Sketch, { ornaments }: WallArt, seating: Uint8Array): void {
  const { floor, walls, width } = sketch;
  for (const { rows, xs, rise } of ornaments) {
    const top = rise === undefined ? floor.top - rows.length : walls.top - rise;
    for (const x of xs) {
      const left = Math.round(toPlacePixel(sketch, { x, y: 0 }).x - spriteWidth(rows) / 2);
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
