import { ARENA_SIZE, TICKS_PER_SECOND } from '@void-gladiator/protocol';
import {
  clamp,
  distanceToVector,
  hypot,
  turnsToVector,
  scale,
  type Vec,
} from '@void-gladiator/shared';
import type { MovingBody, Capsule } from '../../state/entities.ts';

export const ARENA_CENTRE: Readonly<Vec> = { x: ARENA_SIZE.width / 2, y: ARENA_SIZE.height / 2 };

export const ZERO_VECTOR: Readonly<Vec> = { x: 0, y: 0 };

/** Converts a rate per second to a rate per tick. */
export const toPerTickRate = (perSecond: number): number => perSecond / TICKS_PER_SECOND;

/** Returns the nearest point at which a circle of this radius lies wholly inside the arena. */
export const clampToArena = ({ x, y }: Vec, radius: number): Vec => ({
  x: clamp(x, radius, ARENA_SIZE.width - radius),
  y: clamp(y, radius, ARENA_SIZE.height - radius),
});

/** Moves a body as far as the walls allow, and stores the actual movement in `vx` and `vy`. */
export function moveWithinArena(body: MovingBody, by: Vec, radius: number): void {
  const x = clamp(body.x + by.x, radius, ARENA_SIZE.width - radius);
  const y = clamp(body.y + by.y, radius, ARENA_SIZE.height - radius);
  body.vx = x - body.x;
  body.vy = y - body.y;
  body.x = x;
  body.y = y;
}

/** Shortens a move so that it stops at the first wall instead of sliding along it. */
export function shortenMoveAtWalls(from: Vec, by: Vec, radius: number): Vec {
  const to = clampToArena({ x: from.x + by.x, y: from.y + by.y }, radius);
  const shareOf = (axis: keyof Vec): number =>
    Math.abs(by[axis]) < 1e-9 ? 1 : (to[axis] - from[axis]) / by[axis];
  return scale(by, clamp(Math.min(shareOf('x'), shareOf('y')), 0, 1));
}

/**
 * Returns the time within this tick (0 to 1) at which two bodies first came within `reach`, or
 * `null` if they did not. Both paths are swept, so fast bodies cannot pass through each other.
 */
export function sweptCollisionTime(a: MovingBody, b: MovingBody, reach: number): number | null {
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

/** Returns a cheap upper bound on the distance that a body moved in this tick. */
export const maxTravelThisTick = ({ vx, vy }: MovingBody): number => Math.abs(vx) + Math.abs(vy);

/** Whether the circle at `point` overlaps a capsule. */
export function touchesCapsule(capsule: Capsule, point: Vec, radius: number): boolean {
  const x = point.x - capsule.x;
  const y = point.y - capsule.y;
  const { length } = capsule;
  const reach = capsule.radius + radius;
  const fromStart = hypot(x, y);
  if (fromStart <= reach) return true;
  if (fromStart > reach + length) return false;
  const line = turnsToVector(capsule.facing, length);
  return distanceToVector(x, y, line.x, line.y) <= reach;
}

/** Returns where a body will be after `ticks` at its current velocity, clamped to the arena. */
export const predictPosition = (body: MovingBody, ticks: number): Vec =>
  clampToArena({ x: body.x + body.vx * ticks, y: body.y + body.vy * ticks }, 0);

export function findNearest<T extends Vec>(
  from: Vec,
  candidates: readonly T[],
  accepts: (candidate: T, distance: number) => boolean,
): T | null {
  const { x, y } = from;
  let best: T | null = null;
  let bestDistance = Infinity;
  for (const candidate of candidates) {
    const gap = hypot(x - candidate.x, y - candidate.y);
    if (gap < bestDistance && accepts(candidate, gap)) {
      best = candidate;
      bestDistance = gap;
    }
  }
  return best;
}

const WALL_GAP_UNITS = 4;

/**
 * Returns a point just inside the walls, in the direction `turns` from the centre. The corners are
 * at 1/8, 3/8, 5/8 and 7/8 of a turn.
 */
export function pointNearWall(turns: number): Vec {
  const { x, y } = turnsToVector(turns, 1);
  const toWall = 1 / Math.max(Math.abs(x), Math.abs(y));
  return {
    x: ARENA_CENTRE.x + x * toWall * (ARENA_CENTRE.x - WALL_GAP_UNITS),
    y: ARENA_CENTRE.y + y * toWall * (ARENA_CENTRE.y - WALL_GAP_UNITS),
  };
}
