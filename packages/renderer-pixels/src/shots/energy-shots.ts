// The players' shots that are light, lightning, wind or fire.
import { offsetPoint } from '@void-gladiator/shared';
import { decorativeAnimationTick, hashNoise } from '../animation.ts';
import { circle, forEachCapsulePixel } from '../canvas/capsule.ts';
import { SHADE, shadePixel } from '../canvas/shades.ts';
import { snapToPixel, strokePath, traceCurve } from '../canvas/strokes.ts';
import { drawComet } from '../shapes/comet.ts';
import { zigzagPath } from '../shapes/lightning.ts';
import type { ShotPainter } from './shot-painter.ts';

const FADING_TRAIL = { from: SHADE.white, to: SHADE.dark };
const RIPPLE_WAVELENGTH_UNITS = 6;
const BALL = { arcs: 4, arcTicks: 4, minArcingUnits: 1.6, coreShare: 0.7 };

export const paintStreak: ShotPainter = (context, { at, heading, radius, trail, brush }) =>
  drawComet(context, { at, heading, radius, length: trail }, brush);

export const paintZigzag: ShotPainter = (
  context,
  { id, at, heading, radius, length, trail, brush },
) => {
  drawComet(context, { at, heading, radius, length: 0 }, brush);
  if (trail === 0) return;
  const path = zigzagPath(
    at,
    offsetPoint(at, heading, -trail),
    Math.min(radius * 1.2, trail / 5),
    id,
  );
  strokePath(context, path, brush, { from: SHADE.white, to: SHADE.dim });
  // A trail is shortened near the gun and in a crowd, where thick ones would merge.
  if (trail < length) return;
  strokePath(context, path.slice(0, path.length / 2 + 1), brush, {
    from: SHADE.dim,
    edge: SHADE.dim,
  });
};

/** Two strands wind round each other behind the head. */
export const paintRipple: ShotPainter = (context, { at, heading, radius, trail, brush }) => {
  drawComet(context, { at, heading, radius, length: Math.min(trail, radius) }, brush);
  if (trail === 0) return;
  for (const side of [1, -1]) {
    const strand = traceCurve((share) => {
      const wave = Math.sin((2 * Math.PI * share * trail) / RIPPLE_WAVELENGTH_UNITS);
      return offsetPoint(
        offsetPoint(at, heading, -share * trail),
        heading + 0.25,
        side * radius * wave,
      );
    }, trail * 1.5);
    strokePath(
      context,
      strand,
      brush,
      side > 0 ? FADING_TRAIL : { from: SHADE.base, to: SHADE.lit },
    );
  }
};

export const paintFlame: ShotPainter = (context, { id, at, heading, radius, trail, brush }) => {
  const phase = hashNoise(id, 0) - decorativeAnimationTick(context) / 8;
  const wave = { units: radius * 0.8, phase };
  drawComet(context, { at, heading, radius, length: trail * 0.8, wave }, brush);
};

/** A sphere with a highlight. A large one also throws off arcs. */
export const paintBall: ShotPainter = (context, { id, at, radius, brush }) => {
  const centre = snapToPixel(context, at);
  const isArcing = radius >= BALL.minArcingUnits;
  const core = isArcing ? radius * BALL.coreShare : radius;
  forEachCapsulePixel(context, circle(centre, core), ({ index, distance }) =>
    shadePixel(context, index, brush, SHADE.white + 0.3 - 3.3 * (distance / core) ** 1.3),
  );
  if (!isArcing) return;
  const seed = id + Math.floor(decorativeAnimationTick(context) / BALL.arcTicks);
  for (let arc = 0; arc < BALL.arcs; arc++) {
    const turns = (arc + hashNoise(seed, arc)) / BALL.arcs;
    const tip = offsetPoint(centre, turns, radius * 1.6);
    const path = zigzagPath(offsetPoint(centre, turns, core), tip, 0.6, seed + arc);
    strokePath(context, path, brush, { from: SHADE.light, to: SHADE.dim });
  }
};
