import { ARENA_SIZE, type FloorArt, type SpriteRows } from '@void-gladiator/protocol';
import {
  createRandom,
  randomBetween,
  randomFraction,
  type Random,
  type Vec,
} from '@void-gladiator/shared';
import { hashNoise } from '../animation.ts';
import { toPlacePixel } from './place-layout.ts';
import { plot, stamp, tileKey, type Sketch } from './sketch.ts';

const ARENA_CENTRE = { x: ARENA_SIZE.width / 2, y: ARENA_SIZE.height / 2 };
/** On a smaller floor, borders and decals would be larger than the actors. */
const MIN_DECAL_PIXELS_PER_UNIT = 1.4;
/** A ripple's crest catches the light, and its trough is in shade. */
const RIPPLE = ['+', '-'];
const RIPPLE_SLOPE = 0.12;
/** How far a vein may turn from its heading at each step, in radians. */
const VEIN_WANDER = 0.9;

export function sketchFloor(sketch: Sketch, art: FloorArt): void {
  const random = createRandom('floor');
  const centre = toPlacePixel(sketch, ARENA_CENTRE);
  const hasRoom = sketch.pixelsPerUnit >= MIN_DECAL_PIXELS_PER_UNIT;
  layTiles(sketch, art, centre);
  if (art.ripplePixels) sketchRipples(sketch, art.ripplePixels);
  for (const { rows, count, length } of art.veins ?? [])
    for (let vein = 0; vein < count; vein++) sketchVein(sketch, rows, length, random);
  if (art.border && hasRoom) sketchBorder(sketch, art.border);
  for (const ring of art.rings ?? []) sketchRing(sketch, centre, ring);
  for (const { rows, count } of art.specks ?? []) {
    for (let speck = 0; speck < count; speck++) {
      const { x, y } = randomFloorPixel(sketch, random);
      stamp(sketch, rows, Math.floor(x), Math.floor(y));
    }
  }
  for (const { rows, ...at } of hasRoom ? (art.decals ?? []) : []) {
    const { x, y } = toPlacePixel(sketch, at);
    stamp(sketch, rows, Math.round(x - rowWidth(rows) / 2), Math.round(y - rows.length / 2));
  }
}

export const rowWidth = (rows: SpriteRows): number => rows[0]?.length ?? 1;

const randomFloorPixel = ({ floor }: Sketch, random: Random): Vec => ({
  x: randomBetween(random, floor.left, floor.right),
  y: randomBetween(random, floor.top, floor.bottom),
});

/** Four tiles meet at the centre, so that the floor is symmetrical at any size. */
function layTiles(sketch: Sketch, { tiles, isStaggered }: FloorArt, centre: Vec): void {
  const [first = ['.']] = tiles;
  const width = rowWidth(first);
  const columns = Math.ceil((centre.x - sketch.floor.left) / width) + 1;
  const rows = Math.ceil((sketch.floor.bottom - centre.y) / first.length);
  for (let row = -rows; row < rows; row++) {
    const left = Math.round(centre.x) + (isStaggered && row & 1 ? width >> 1 : 0);
    for (let column = -columns; column < columns; column++) {
      const tile = tiles[Math.floor(hashNoise(column + columns, row + rows) * tiles.length)];
      stamp(
        sketch,
        tile ?? first,
        left + column * width,
        Math.round(centre.y) + row * first.length,
      );
    }
  }
}

/** Ridges are wavy lines at a slant. They lie in drifts, whose outline two long waves decide. */
function sketchRipples(sketch: Sketch, spacing: number): void {
  const { left, top, right, bottom } = sketch.floor;
  for (let line = 0; line < bottom - top + (right - left) * RIPPLE_SLOPE; line += spacing) {
    for (let x = 0; x < right - left; x++) {
      const y = line - x * RIPPLE_SLOPE + 1.2 * Math.sin(x * 0.4 + line * 0.3);
      if (y < 0) break;
      const drift = Math.sin(x * 0.085 + y * 0.06 + 1) + Math.sin(y * 0.15 - x * 0.045);
      if (drift > -0.2) stamp(sketch, RIPPLE, left + x, top + Math.round(y));
    }
  }
}

function sketchVein(sketch: Sketch, rows: SpriteRows, length: number, random: Random): void {
  let { x, y } = randomFloorPixel(sketch, random);
  const heading = randomFraction(random) * 2 * Math.PI;
  for (let step = 0; step < length * sketch.pixelsPerUnit; step++) {
    stamp(sketch, rows, Math.floor(x), Math.floor(y));
    const angle = heading + randomBetween(random, -VEIN_WANDER, VEIN_WANDER);
    // A step of a whole pixel along one axis never lands on the same pixel twice.
    const longer = Math.max(Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle)));
    x += Math.cos(angle) / longer;
    y += Math.sin(angle) / longer;
  }
}

function sketchBorder(sketch: Sketch, rows: SpriteRows): void {
  const { left, top, right, bottom } = sketch.floor;
  for (let depth = 0; depth < rows.length; depth++) {
    for (let x = left + depth; x < right - depth; x++) {
      plot(sketch, x, top + depth, tileKey(rows, x, depth));
      plot(sketch, x, bottom - 1 - depth, tileKey(rows, x, depth));
    }
    for (let y = top + depth + 1; y < bottom - depth - 1; y++) {
      plot(sketch, left + depth, y, tileKey(rows, y, depth));
      plot(sketch, right - 1 - depth, y, tileKey(rows, y, depth));
    }
  }
}

/** Wraps a tile round a pixel, starting at the top. */
export function sketchRing(
  sketch: Sketch,
  centre: Vec,
  { rows, radius, width, repeats }: NonNullable<FloorArt['rings']>[number],
): void {
  const outer = radius * sketch.pixelsPerUnit;
  const band = width * sketch.pixelsPerUnit;
  const columnsPerRadian = (repeats * rowWidth(rows)) / (2 * Math.PI);
  const centreX = Math.round(centre.x);
  const centreY = Math.round(centre.y);
  const reach = Math.min(Math.ceil(outer), sketch.width);
  // One quarter is computed, and mirrored.
  for (let y = 0; y < reach; y++) {
    for (let x = 0; x < reach; x++) {
      const depth = outer - Math.sqrt((x + 0.5) * (x + 0.5) + (y + 0.5) * (y + 0.5));
      if (depth < 0) break;
      if (depth >= band) continue;
      const column = Math.floor(Math.atan2(x + 0.5, y + 0.5) * columnsPerRadian);
      const key = tileKey(rows, column, Math.floor((depth / band) * rows.length));
      plot(sketch, centreX + x, centreY + y, key);
      plot(sketch, centreX - 1 - x, centreY + y, key);
      plot(sketch, centreX + x, centreY - 1 - y, key);
      plot(sketch, centreX - 1 - x, centreY - 1 - y, key);
    }
  }
}
