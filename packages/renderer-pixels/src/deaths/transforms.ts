import type { Rgb } from '@void-gladiator/protocol';
import { turnsToVector, type Vec } from '@void-gladiator/shared';
import { mixColors } from '../canvas/rgb.ts';
import type { DeathPixel } from './death-frame.ts';

export const movePixels = <T extends Vec>(pixels: readonly T[], right: number, down: number): T[] =>
  pixels.map((pixel) => ({ ...pixel, x: pixel.x + right, y: pixel.y + down }));

export const tintPixels = (pixels: DeathPixel[], tint: Rgb, share: number): DeathPixel[] =>
  pixels.map((pixel) => ({ ...pixel, color: mixColors(pixel.color, tint, share) }));

/** A number that is the same for two whole positions only if they are equal. */
export const positionKey = (x: number, y: number): number => y * 4096 + x;

/**
 * Turns pixels clockwise about a whole `pivot`, and shrinks them toward it by a `size` of up to 1.
 * Each target pixel looks up its source, so the result has no holes.
 */
export function turnPixels(
  pixels: DeathPixel[],
  pivot: Vec,
  turns: number,
  size = 1,
): DeathPixel[] {
  const colors = new Map(
    pixels.map(({ x, y, color }) => [positionKey(x - pivot.x, y - pivot.y), color]),
  );
  const reach = Math.ceil(
    size * Math.max(0, ...pixels.map(({ x, y }) => Math.hypot(x - pivot.x, y - pivot.y))),
  );
  const { x: cos, y: sin } = turnsToVector(turns, 1 / size);
  const turned: DeathPixel[] = [];
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      const source = positionKey(Math.round(x * cos + y * sin), Math.round(y * cos - x * sin));
      const color = colors.get(source);
      if (color !== undefined) turned.push({ x: x + pivot.x, y: y + pivot.y, color });
    }
  }
  return turned;
}
