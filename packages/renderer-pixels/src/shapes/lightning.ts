import {
  clamp,
  distance,
  offsetPoint,
  pointBetween,
  turnsToward,
  type Vec,
} from '@void-gladiator/shared';
import { hashNoise } from '../animation.ts';
import type { ShadedBrush } from '../canvas/shades.ts';
import { strokePath, type StrokeShades } from '../canvas/strokes.ts';
import type { PixelPaintContext } from '../paint-context.ts';

const ZIGZAG_STEP_UNITS = 2.2;
const MAX_ZIGZAG_STEPS = 24;
const FORK = { turns: 0.11, share: 0.4, maxUnits: 7, everyCorners: 3 };

/** Returns a jagged path between two points. The same seed gives the same path. */
export function zigzagPath(from: Vec, to: Vec, swayUnits: number, seed: number): Vec[] {
  const steps = clamp(Math.round(distance(from, to) / ZIGZAG_STEP_UNITS), 3, MAX_ZIGZAG_STEPS);
  const aside = turnsToward(from, to) + 0.25;
  const path = [from];
  for (let step = 1; step < steps; step++) {
    const sway = (step % 2 ? swayUnits : -swayUnits) * (0.3 + hashNoise(seed, step));
    path.push(offsetPoint(pointBetween(from, to, step / steps), aside, sway));
  }
  path.push(to);
  return path;
}

/** Draws a jagged path, and dimmer forks that leave it on alternate sides. */
export function drawForkedLightning(
  context: PixelPaintContext,
  path: readonly Vec[],
  brush: ShadedBrush,
  shades: StrokeShades,
): void {
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last) return;
  strokePath(context, path, brush, shades);
  const heading = turnsToward(first, last);
  const length = Math.min(distance(first, last) * FORK.share, FORK.maxUnits);
  path.slice(0, -1).forEach((corner, index) => {
    if (index % FORK.everyCorners !== 1) return;
    const tip = offsetPoint(corner, heading + (index % 2 ? FORK.turns : -FORK.turns), length);
    const fork = zigzagPath(corner, tip, length / 9, index);
    strokePath(context, fork, brush, { from: shades.from - 1, to: shades.from - 3 });
  });
}
