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

export const magnitude = (v: Vec): number => Math.sqrt(v.x * v.x + v.y * v.y);

export function distance(a: Vec, b: Vec): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** Scales a vector to the given length. A zero vector stays zero. */
export function withLength(v: Vec, length: number): Vec {
  const current = magnitude(v);
  return current === 0 ? { x: 0, y: 0 } : scale(v, length / current);
}

export function distanceToSegment(point: Vec, from: Vec, to: Vec): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const px = point.x - from.x;
  const py = point.y - from.y;
  const lengthSquared = dx * dx + dy * dy;
  const along = lengthSquared === 0 ? 0 : clamp((px * dx + py * dy) / lengthSquared, 0, 1);
  const offX = px - dx * along;
  const offY = py - dy * along;
  return Math.sqrt(offX * offX + offY * offY);
}
