// A place is first drawn as palette keys and amounts of light. `colorSketch` then rounds the light
// to a few steps, so that the finished picture has few colours.
import type { PlaceArt, Rgb, SpriteRows } from '@void-gladiator/protocol';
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
const KEY_COUNT = 128;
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

/** Returns the code of a character of a tile that repeats in all directions. */
export function tileKey(rows: SpriteRows, x: number, y: number): number {
  const row = rows.at(y % rows.length) ?? '';
  return row.charCodeAt(((x % row.length) + row.length) % row.length);
}

export const shadeColor = (art: PlaceArt, color: Rgb, steps: number): Rgb =>
  steps > 0
    ? mixColors(color, art.light, steps * LIGHT_SHARE_PER_STEP)
    : mixColors(art.shade, color, SHADE_FACTOR ** -steps);

export function colorSketch({ width, height, keys, light }: Sketch, art: PlaceArt): Picture {
  const picture = createPicture(width, height);
  const { pixels } = picture;
  const known = new Int32Array(KEY_COUNT * (2 * MAX_STEPS + 1));
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      const dither = (((x + y) & 1) - 0.5) * DITHERED_SHARE;
      const rounded = ((light[index] ?? 0) + dither + MAX_STEPS + 0.5) | 0;
      const level = rounded < 0 ? 0 : rounded;
      const key = keys[index] ?? 0;
      pixels[index] = known[level * KEY_COUNT + key] ||= shadeColor(
        art,
        art.palette[String.fromCharCode(key)] ?? art.ground,
        level - MAX_STEPS,
      );
    }
  }
  return picture;
}
