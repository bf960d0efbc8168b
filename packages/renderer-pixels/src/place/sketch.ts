// A place is first drawn as palette keys and amounts of light. `colorSketch` then rounds the light
// to a few steps, so that the finished picture has few colours.
import type { PlaceArt, Rgb, SpriteRows } from '@void-gladiator/protocol';
import { wrap } from '@void-gladiator/shared';
import type { PixelRect } from '../canvas/layout.ts';
import { createPicture, type Picture } from '../canvas/picture.ts';
import { mixColors } from '../canvas/rgb.ts';
import type { PlaceLayout } from './place-layout.ts';

export interface Sketch extends PlaceLayout {
  /** The character code of each pixel's palette key. */
  readonly keys: Uint8Array;
  /** Steps of light, or of shade if negative. Fractions near a half are dithered. */
  readonly light: Float32Array;
  /** Nothing is drawn outside this. */
  clip: PixelRect;
}

const KEEP = '.'.charCodeAt(0);
const LIGHTER = '+'.charCodeAt(0);
const DARKER = '-'.charCodeAt(0);
const KEY_BITS = 7;
const MAX_STEPS = 16;
const LIGHT_SHARE_PER_STEP = 0.035;
/** The share of a colour that is left after each step of shade. */
const SHADE_FACTOR = 0.86;
/** The share of each step of light that is a checkerboard of it and the next. */
const DITHERED_SHARE = 0.22;

export const createSketch = (layout: PlaceLayout): Sketch => ({
  ...layout,
  keys: new Uint8Array(layout.width * layout.height),
  light: new Float32Array(layout.width * layout.height),
  clip: layout.floor,
});

export function clipSketch(sketch: Sketch, { left, top, right, bottom }: PixelRect): void {
  sketch.clip = {
    left: Math.max(0, left),
    top: Math.max(0, top),
    right: Math.min(sketch.width, right),
    bottom: Math.min(sketch.height, bottom),
  };
}

/** Draws one character of a row of art, given as its code, at whole pixel coordinates. */
export function plot(sketch: Sketch, x: number, y: number, key: number): void {
  const { clip, light } = sketch;
  if (key === KEEP || x < clip.left || x >= clip.right || y < clip.top || y >= clip.bottom) return;
  const index = y * sketch.width + x;
  if (key === LIGHTER || key === DARKER) {
    light[index] = (light[index] ?? 0) + (key === LIGHTER ? 1 : -1);
    return;
  }
  sketch.keys[index] = key;
  light[index] = 0;
}

export function stamp(sketch: Sketch, rows: SpriteRows, left: number, top: number): void {
  for (let y = 0; y < rows.length; y++) {
    const row = rows[y] ?? '';
    for (let x = 0; x < row.length; x++) plot(sketch, left + x, top + y, row.charCodeAt(x));
  }
}

/**
 * Fills part of a row with a text of palette keys, repeated so that one copy starts at `originX`.
 * It copies whole runs, because a call for each pixel would slow the game's start.
 */
export function fillRow(
  { keys, width, height }: Sketch,
  { y, left, right }: { y: number; left: number; right: number },
  text: string,
  originX = 0,
): void {
  if (y < 0 || y >= height || text === '') return;
  const first = Math.max(0, left);
  const row = keys.subarray(y * width + first, y * width + Math.min(width, right));
  const { length } = text;
  const shift = wrap(first - originX, length);
  for (let x = 0; x < length; x++) row[x] = text.charCodeAt((x + shift) % length);
  for (let x = length; x < row.length; x *= 2) row.copyWithin(x, 0, x);
}

export const tileRow = (rows: SpriteRows, y: number): string => rows.at(y % rows.length) ?? '';

/** Returns the code of a character of a tile that repeats in all directions. */
export function tileKey(rows: SpriteRows, x: number, y: number): number {
  const row = tileRow(rows, y);
  return row.charCodeAt(wrap(x, row.length));
}

export const shadeColor = (art: PlaceArt, color: Rgb, steps: number): Rgb =>
  steps > 0
    ? mixColors(color, art.light, steps * LIGHT_SHARE_PER_STEP)
    : mixColors(art.shade, color, SHADE_FACTOR ** -steps);

export function colorSketch({ width, height, keys, light }: Sketch, art: PlaceArt): Picture {
  const picture = createPicture(width, height);
  const { pixels } = picture;
  const known = new Int32Array((2 * MAX_STEPS + 1) << KEY_BITS);
  const addColor = (entry: number): Rgb => {
    const key = String.fromCharCode(entry & ((1 << KEY_BITS) - 1));
    const steps = (entry >> KEY_BITS) - MAX_STEPS;
    return (known[entry] = shadeColor(art, art.palette[key] ?? art.ground, steps));
  };
  for (let y = 0, index = 0; y < height; y++) {
    // The two roundings take turns, which makes the checkerboard.
    let rounding = MAX_STEPS + 0.5 + ((y & 1) - 0.5) * DITHERED_SHARE;
    const bothRoundings = 2 * MAX_STEPS + 1;
    for (const end = index + width; index < end; index++) {
      rounding = bothRoundings - rounding;
      const entry = (((light[index] ?? 0) + rounding) << KEY_BITS) | (keys[index] ?? 0);
      pixels[index] = known[entry] || addColor(entry);
    }
  }
  return picture;
}
