import { ARENA, TICKS_PER_SECOND } from '@void-gladiator/protocol';
import {
  clamp,
  distance,
  distanceToSegment,
  offset,
  polar,
  scale,
  type Vec,
} from '@void-gladiator/shared';
import type { Body, Strip } from '../state/world.ts';

export const CENTRE: Readonly<Vec> = { x: ARENA.width / 2, y: ARENA.height / 2 };

export const STILL: Readonly<Vec> = { x: 0, y: 0 };

export const perTick = (perSecond: number): number => perSecond / TICKS_PER_SECOND;

/** The nearest place at which a circle lies wholly inside the arena. */
export const insideArena = ({ x, y }: Vec, radius: number): Vec => ({
  x: clamp(x, radius, ARENA.width - radius),
  y: clamp(y, radius, ARENA.height - radius),
});

/** Moves a body as far as the walls allow, and notes the way it came. */
export function travel(body: Body, by: Vec, radius: number): void {
  const to = insideArena({ x: body.x + by.x, y: body.y + by.y }, radius);
  body.vx = to.x - body.x;
  body.vy = to.y - body.y;
  body.x = to.x;
  body.y = to.y;
}

/** As much of a move as can be made in a straight line, without sliding along a wall. */
export function shortOfWalls(from: Vec, by: Vec, radius: number): Vec {
  const to = insideArena({ x: from.x + by.x, y: from.y + by.y }, radius);
  const shareOf = (axis: keyof Vec): number =>
    Math.abs(by[axis]) < 1e-9 ? 1 : (to[axis] - from[axis]) / by[axis];
  return scale(by, clamp(Math.min(shareOf('x'), shareOf('y')), 0, 1));
}

/**
 * When, from 0 to 1 within this tick, two bodies first came within `reach`; `null` if they did
 * not. Both paths are swept, so nothing fast passes through anything.
 */
export function meetingTime(a: Body, b: Body, reach: number): number | null {
  const vx = a.vx - b.vx;
  const vy = a.vy - b.vy;
  const x = a.x - b.x - vx;
  const y = a.y - b.y - vy;
  const excess = x * x + y * y - reach * reach;
  if (excess <= 0) return 0;
  const closing = -(x * vx + y * vy);
  if (closing <= 0) return null;
  const speedSquared = vx * vx + vy * vy;
  const discriminant = closing * closing - speedSquared * excess;
  if (discriminant < 0) return null;
  const time = (closing - Math.sqrt(discriminant)) / speedSquared;
  return time <= 1 ? time : null;
}

/** No less than the way that a body came this tick. */
export const sweepOf = ({ vx, vy }: Body): number => Math.abs(vx) + Math.abs(vy);

export function touchesStrip(strip: Strip, point: Vec, radius: number): boolean {
  const gap =
    strip.length === 0
      ? distance(point, strip)
      : distanceToSegment(point, strip, offset(strip, strip.facing, strip.length));
  return gap <= strip.radius + radius;
}

/** Where a body will be if it keeps its course, short of the walls. */
export const ahead = (body: Body, ticks: number): Vec =>
  insideArena({ x: body.x + body.vx * ticks, y: body.y + body.vy * ticks }, 0);

export function nearest<T extends Vec>(
  from: Vec,
  candidates: readonly T[],
  accepts: (candidate: T, distance: number) => boolean,
): T | null {
  let best: T | null = null;
  let bestDistance = Infinity;
  for (const candidate of candidates) {
    const gap = distance(from, candidate);
    if (gap < bestDistance && accepts(candidate, gap)) {
      best = candidate;
      bestDistance = gap;
    }
  }
  return best;
}

const WALL_GAP = 4;

/** A point just inside the walls. The corners lie at the odd eighths of a turn. */
export function onRim(turns: number): Vec {
  const { x, y } = polar(turns, 1);
  const toWall = 1 / Math.max(Math.abs(x), Math.abs(y));
  return {
    x: CENTRE.x + x * toWall * (CENTRE.x - WALL_GAP),
    y: CENTRE.y + y * toWall * (CENTRE.y - WALL_GAP),
  };
}
