import { ARENA_SIZE, type FloorArt, type SpriteRows } from '@void-gladiator/protocol';
import {
  createRandom,
  randomBetween,
  randomFraction,
  type Random,
  type Vec,
} from '@void-gladiator/shared';
import { hashNoise } from '../animation.ts';
import { spriteWidth } from '../canvas/compile-sprite.ts';
import { toPlacePixel } from './place-layout.ts';
import { fillRow, plot, stamp, tileKey, tileRow, type Sketch } from './sketch.ts';

const ARENA_CENTRE = { x: ARENA_SIZE.width / 2, y: ARENA_SIZE.height / 2 };
/** On a smaller floor, borders and decals would be larger than the actors. */
const MIN_DECAL_PIXELS_PER_UNIT = 1.4;
const RIPPLE_RUN_PIXELS = 4;
const RIPPLE_SLOPE = 0.12;
/** How far a vein may turn from its heading at each step, in radians. */
const VEIN_WANDER = 0.9;

export function sketchFloor(sketch: Sketch, art: FloorArt): void {
  const random = createRandom('floor');
  const centre = toPlacePixel(sketch, ARENA_CENTRE);
  const hasRoom = sketch.pixelsPerUnit >= MIN_DECAL_PIXELS_PER_UNIT;
  layTiles(sketch, art, centre);
  if (art.border && hasRoom) sketchBorder(sketch, art.border);
  if (art.ripples) sketchRipples(sketch, centre, art.ripples);
  for (const { rows, count, length } of art.veins ?? [])
    for (let vein = 0; vein < count; vein++) sketchVein(sketch, rows, length, random);
  for (const ring of art.rings ?? []) sketchRing(sketch, centre, ring);
  for (const { rows, count } of art.specks ?? []) {
    for (let speck = 0; speck < count; speck++) {
      const { x, y } = randomFloorPixel(sketch, random);
      stamp(sketch, rows, Math.floor(x), Math.floor(y));
    }
  }
  for (const { rows, ...at } of hasRoom ? (art.decals ?? []) : []) {
    const { x, y } = toPlacePixel(sketch, at);
    stamp(sketch, rows, Math.round(x - spriteWidth(rows) / 2), Math.round(y - rows.length / 2));
  }
}

const randomFloorPixel = ({ floor }: Sketch, random: Random): Vec => ({
  x: randomBetween(random, floor.left, floor.right),
  y: randomBetween(random, floor.top, floor.bottom),
});

/** Four tiles meet at the centre, so that the floor is symmetrical at any size. */
function layTiles(sketch: Sketch, { tiles, isStaggered }: FloorArt, centre: Vec): void {
  const { left, top, right, bottom } = sketch.floor;
  const [first = ['.']] = tiles;
  const width = spriteWidth(first);
  const columns = Math.ceil((centre.x - left) / width) + 1;
  for (let y = top; y < bottom; y++) {
    const down = y - Math.round(centre.y);
    const row = Math.floor(down / first.length);
    const text = Array.from({ length: tiles.length > 1 ? 2 * columns : 1 }, (_, column) => {
      const tile = tiles[Math.floor(hashNoise(column, row) * tiles.length)];
      return tileRow(tile ?? first, down);
    }).join('');
    const shift = isStaggered && row & 1 ? width >> 1 : 0;
    fillRow(sketch, { y, left, right }, text, Math.round(centre.x) - columns * width + shift);
  }
}

/** Ridges are wavy lines at a slant. They lie in drifts, whose outline two long waves decide. */
function sketchRipples(
  sketch: Sketch,
  centre: Vec,
  ripples: NonNullable<FloorArt['ripples']>,
): void {
  const { floor, light, width } = sketch;
  const clear = ripples.clearRadius * sketch.pixelsPerUnit;
  const lastLine = floor.bottom + width * RIPPLE_SLOPE;
  for (let line = floor.top; line < lastLine; line += ripples.spacingPixels) {
    for (let start = floor.left; start < floor.right; start += RIPPLE_RUN_PIXELS) {
      const level = line - start * RIPPLE_SLOPE;
      const drift = Math.sin(start * 0.085 + level * 0.06) + Math.sin(level * 0.15 - start * 0.045);
      if (drift < -0.3 || Math.hypot(start - centre.x, level - centre.y) < clear) continue;
      for (let x = start; x < start + RIPPLE_RUN_PIXELS && x < floor.right; x++) {
        const y = Math.round(line - x * RIPPLE_SLOPE + 1.2 * Math.sin(x * 0.4 + line * 0.3));
        if (y < floor.top || y + 1 >= floor.bottom) continue;
        // The crest catches the light, and the trough is in shade.
        light[y * width + x] = 1;
        light[(y + 1) * width + x] = -1;
      }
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
    for (const y of [top + depth, bottom - 1 - depth])
      fillRow(sketch, { y, left: left + depth, right: right - depth }, tileRow(rows, depth));
    for (let y = top + depth + 1; y < bottom - depth - 1; y++) {
      const key = tileKey(rows, y, depth);
      plot(sketch, left + depth, y, key);
      plot(sketch, right - 1 - depth, y, key);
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
  const columnsPerRadian = (repeats * spriteWidth(rows)) / (2 * Math.PI);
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
