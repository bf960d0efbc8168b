import { hypot, type Vec } from '@void-gladiator/shared';
import { hashNoise } from '../animation.ts';
import { LIGHT, type DeathPixel } from './death-frame.ts';

const FRAGMENT_PIXELS = 5;

export interface Fragment {
  centre: Vec;
  pixels: DeathPixel[];
  /** A whole number that is different for each fragment, for use with `hashNoise`. */
  seed: number;
}

/** Finds the fragment that a pixel is in. Fragments lie like bricks, with ragged edges. */
function fragmentSeedAt(x: number, y: number): number {
  const row = Math.floor((y + hashNoise(x >> 1, 1) * 2.5) / FRAGMENT_PIXELS);
  const column = Math.floor((x + row * 2 + hashNoise(y >> 1, 2) * 2.5) / FRAGMENT_PIXELS);
  return row * 100 + column;
}

export function breakIntoFragments(pixels: DeathPixel[]): Fragment[] {
  const groups = new Map<number, DeathPixel[]>();
  for (const pixel of pixels) {
    const seed = fragmentSeedAt(pixel.x, pixel.y);
    groups.set(seed, [...(groups.get(seed) ?? []), pixel]);
  }
  return [...groups].map(([seed, group]) => {
    const mean = (axis: keyof Vec): number =>
      Math.round(group.reduce((sum, pixel) => sum + pixel[axis], 0) / group.length);
    return { seed, pixels: group, centre: { x: mean('x'), y: mean('y') } };
  });
}

/** Lights the cracks between the fragments, out to `reach` pixels from the middle. */
export const lightCracks = (pixels: DeathPixel[], reach: number): DeathPixel[] =>
  pixels.map((pixel) => {
    const { x, y } = pixel;
    const seed = fragmentSeedAt(x, y);
    const depth = reach - hypot(x, y);
    const isCrack = seed !== fragmentSeedAt(x + 1, y) || seed !== fragmentSeedAt(x, y + 1);
    if (!isCrack || depth <= 0) return pixel;
    return { x, y, color: depth > reach / 2 ? LIGHT.core : LIGHT.bright };
  });
