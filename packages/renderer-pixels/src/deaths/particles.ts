// The light and dust that deaths share. Each takes a `share` of its life, from 0 to 1.
import type { Rgb } from '@void-gladiator/protocol';
import { hypot, turnsToVector } from '@void-gladiator/shared';
import { hashNoise } from '../animation.ts';
import { arc, easeOut, LIGHT, progress, type Corpse, type Particle } from './death-frame.ts';
import { movePixels } from './transforms.ts';

/** A circle that lies on the floor is drawn this much less tall than wide. */
export const FLOOR_SQUASH = 0.45;
const DUST_COLOR = 0xb4a8a0;
const RAY_COUNT = 7;

const isUnderWay = (share: number): boolean => share > 0 && share < 1;

export const times = <T>(count: number, make: (index: number) => T[]): T[] =>
  Array.from({ length: Math.round(count) }, (_, index) => make(index)).flat();

/** A filled ellipse, round the middle of the sprite. */
export function disc(radius: number, squash: number, color: Rgb, opacity: number): Particle[] {
  const pixels: Particle[] = [];
  const reach = Math.floor(radius);
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      if (hypot(x, y / squash) < radius) pixels.push({ x, y, color, opacity });
    }
  }
  return pixels;
}

/** A ring that spreads to `reach` pixels and fades. */
export function shockWave(share: number, reach: number, squash: number, color: Rgb): Particle[] {
  if (!isUnderWay(share)) return [];
  const radius = reach * easeOut(share);
  const count = Math.ceil(radius * 7);
  return times(count, (index) =>
    [0, 1].map((inset) => {
      const { x, y } = turnsToVector(index / count, radius - inset);
      return { x, y: y * squash, color, opacity: (1 - share) / (1 + inset * 2) };
    }),
  );
}

/** Beams of light that break out of the body one after another, and widen toward their ends. */
export function rays(share: number, reach: number): Particle[] {
  if (!isUnderWay(share)) return [];
  return times(RAY_COUNT, (ray) => {
    const length = reach * progress(share * (RAY_COUNT + 1), ray, ray + 1.5);
    const turns = (ray * 3 + hashNoise(ray, 3) * 0.6) / RAY_COUNT + share * 0.04;
    return times(length, (step) =>
      [-0.012, 0.012, 0].map((spread) => ({
        ...turnsToVector(turns + spread, step),
        color: spread === 0 ? LIGHT.core : LIGHT.bright,
        opacity: (1 - step / length) * (spread === 0 ? 1 : 0.7),
      })),
    );
  });
}

/** A ball of light with four points, which shrinks away. */
export function flare(share: number, radius: number): Particle[] {
  if (!isUnderWay(share)) return [];
  const size = radius * (1 - share);
  const points = times(4, (side) =>
    times(size * (side % 2 === 0 ? 3.5 : 2.2), (step) => [
      { ...turnsToVector(side / 4, step), color: LIGHT.core, opacity: 1 - step / (size * 4) },
    ]),
  );
  return [...disc(size * 1.3, 1, LIGHT.bright, 0.5), ...disc(size, 1, LIGHT.core, 1), ...points];
}

/** Streaks in the corpse's colours that fly out to `reach` pixels, and slow down. */
export function burst({ standing, radius }: Corpse, share: number, reach: number): Particle[] {
  if (!isUnderWay(share)) return [];
  return times(radius * 5, (index) => {
    const own = standing[Math.floor(hashNoise(index, 4) * standing.length)]?.color;
    const color = index % 2 === 0 ? LIGHT.bright : (own ?? LIGHT.core);
    const distance = reach * (0.3 + 0.7 * hashNoise(index, 5)) * easeOut(share);
    return times(1 + 3 * (1 - share), (behind) => [
      {
        ...turnsToVector(hashNoise(index, 6), distance - behind),
        color,
        opacity: Math.min(1, 2 - 2 * share) / (1 + behind),
      },
    ]);
  });
}

/** Puffs of dust that roll out along the floor from the corpse's feet. */
export function dustCloud({ radius }: Corpse, share: number): Particle[] {
  if (!isUnderWay(share)) return [];
  const count = radius + 3;
  return times(count, (index) => {
    const distance = radius * (0.6 + (1 + hashNoise(index, 7)) * easeOut(share));
    const { x, y } = turnsToVector(index / count, distance);
    const size = 1 + radius * (0.12 + 0.16 * hashNoise(index, 8)) * arc(Math.sqrt(share));
    const puff = disc(size, 0.8, DUST_COLOR, 0.55 * (1 - share));
    return movePixels(puff, Math.round(x), Math.round(radius - 1 + y * FLOOR_SQUASH - share * 4));
  });
}

/** Motes of light that leave the body and drift upward. */
export function risingMotes({ radius }: Corpse, share: number): Particle[] {
  return times(radius * 2, (index) => {
    const start = hashNoise(index, 9) * 0.5;
    const life = progress(share, start, start + 0.5);
    if (!isUnderWay(life)) return [];
    const x = (hashNoise(index, 10) - 0.5) * radius * 1.6 + turnsToVector(life + start * 9, 1.5).x;
    const color = index % 3 === 0 ? LIGHT.core : LIGHT.bright;
    return [{ x, y: radius * (0.6 - 2.4 * life), color, opacity: 1 - life * life }];
  });
}
