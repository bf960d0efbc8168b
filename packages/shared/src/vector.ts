import { clamp } from './clamp.ts';

/** A point or a direction. `y` grows downwards, as rows do. */
export interface Vec {
  x: number;
  y: number;
}

/** Copies only `x` and `y`, for example to take the position of an entity. */
export const copyPoint = ({ x, y }: Vec): Vec => ({ x, y });

export const add = (a: Vec, b: Vec): Vec => ({ x: a.x + b.x, y: a.y + b.y });

export const subtract = (a: Vec, b: Vec): Vec => ({ x: a.x - b.x, y: a.y - b.y });

export const scale = (v: Vec, factor: number): Vec => ({ x: v.x * factor, y: v.y * factor });

/**
 * The length of (x, y). Inner loops call this instead of `distance`: a function that reads `x` and
 * `y` from many kinds of object is several times slower than one that is handed the numbers.
 */
export const hypot = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const magnitude = (v: Vec): number => hypot(v.x, v.y);

export const distance = (a: Vec, b: Vec): number => hypot(a.x - b.x, a.y - b.y);

/** The point that is `share` (0 to 1) of the way from one point to another. */
export const pointBetween = (from: Vec, to: Vec, share: number): Vec => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** Scales a vector to the given length. A zero vector stays zero. */
export function withLength(v: Vec, length: number): Vec {
  const current = magnitude(v);
  return current === 0 ? { x: 0, y: 0 } : scale(v, length / current);
}

export const distanceToSegment = (point: Vec, from: Vec, to: Vec): number =>
  distanceToVector(point.x - from.x, point.y - from.y, to.x - from.x, to.y - from.y);

/** The distance from (x, y) to the segment from (0, 0) to (dx, dy). For inner loops, like `hypot`. */
export function distanceToVector(x: number, y: number, dx: number, dy: number): number {
  const lengthSquared = dx * dx + dy * dy;
  const along = lengthSquared === 0 ? 0 : clamp((x * dx + y * dy) / lengthSquared, 0, 1);
  return hypot(x - dx * along, y - dy * along);
}
