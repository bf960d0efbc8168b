// The players' zones that last: nets, pools of fire and whirlwinds. They change little from tick to
// tick, and stay dim, because the fight goes on over them.
import { clamp, offsetPoint } from '@void-gladiator/shared';
import { decorativeAnimationTick, hashNoise } from '../animation.ts';
import { forEachCapsulePixel } from '../canvas/capsule.ts';
import { SHADE, shadePixel } from '../canvas/shades.ts';
import { dotUnits, strokeDot, strokeLine, strokePath } from '../canvas/strokes.ts';
import { drawFlame, FLAME_SIZE } from '../shapes/flame.ts';
import { drawSpiral } from '../shapes/spiral.ts';
import type { FriendlyZonePainter } from './friendly-zone-painter.ts';

const NET = { openProgress: 0.06, fadeProgress: 0.85, ringUnits: 3, maxRings: 6, sag: 0.9 };
const NET_SPOKES = { small: 6, large: 12, largeUnits: 6 };
const POOL = { gridUnits: 3, density: 0.4, dyingProgress: 0.7 };
const VORTEX = { sweep: 0.55, turnTicks: 24, stepTicks: 2 };

/** A cast net: it spins open, and has knots, and weights round its rim. A small one is a hexagon. */
export const paintNet: FriendlyZonePainter = (context, zone, brush) => {
  const opened = context.motion === 'reduced' ? 1 : Math.min(1, zone.progress / NET.openProgress);
  const radius = zone.radius * (0.4 + 0.6 * opened);
  const isLarge = zone.radius >= NET_SPOKES.largeUnits;
  const spokes = isLarge ? NET_SPOKES.large : NET_SPOKES.small;
  const rings = clamp(Math.round(zone.radius / NET.ringUnits), 1, NET.maxRings);
  const rope = opened < 1 ? SHADE.base : zone.progress < NET.fadeProgress ? SHADE.dark : SHADE.lit;
  for (let spoke = 0; spoke < spokes; spoke++) {
    const turns = (spoke + opened) / spokes;
    const weight = offsetPoint(zone, turns, radius);
    strokeLine(context, zone, weight, brush, { from: isLarge ? rope : rope - 1 });
    for (let ring = 1; ring <= rings; ring++) {
      const out = (radius * ring) / rings;
      const knot = offsetPoint(zone, turns, out);
      const next = offsetPoint(zone, turns + 1 / spokes, out);
      const sag = offsetPoint(zone, turns + 0.5 / spokes, out * NET.sag);
      strokePath(context, isLarge ? [knot, sag, next] : [knot, next], brush, {
        from: ring === rings ? rope + 1 : rope,
      });
      strokeDot(context, knot, brush, rope + 2);
    }
    if (isLarge)
      strokeLine(context, weight, offsetPoint(weight, turns, dotUnits(context)), brush, {
        from: rope + 3,
        edge: rope + 2,
      });
  }
};

/** Low flames on lit ground. They stand on a grid, so that pools that overlap share their flames. */
export const paintPool: FriendlyZonePainter = (context, zone, brush) => {
  const grid = Math.max(2, Math.round(POOL.gridUnits * context.pixelsPerUnit));
  const isDying = zone.progress > POOL.dyingProgress;
  const { floor, pixelsPerUnit } = context;
  forEachCapsulePixel(context, zone, ({ index, column, row, distance }) => {
    shadePixel(
      context,
      index,
      brush,
      isDying || distance > zone.radius - 1 ? SHADE.faint : SHADE.lit,
    );
    if (row % (grid >> 1) !== 0) return;
    const gridX = Math.floor(column / grid);
    if (
      column % grid !== Math.floor(hashNoise(gridX, row) * grid) ||
      hashNoise(row, gridX) > POOL.density
    )
      return;
    const isLow = isDying || distance > zone.radius * 0.8;
    const at = {
      x: (column + 0.5 - floor.left) / pixelsPerUnit,
      y: (row + 0.5 - floor.top) / pixelsPerUnit,
    };
    drawFlame(context, at, brush, isLow ? FLAME_SIZE.ember : FLAME_SIZE.small, index);
  });
};

export const paintVortex: FriendlyZonePainter = (context, zone, brush) => {
  const tick = decorativeAnimationTick(context);
  const spin = (tick - (tick % VORTEX.stepTicks)) / VORTEX.turnTicks;
  const spiral = {
    centre: zone,
    inner: zone.radius * 0.1,
    outer: zone.radius,
    sweep: VORTEX.sweep,
    spin,
    shade: SHADE.dim - 0.3,
  };
  drawSpiral(context, spiral, brush);
};

/** Before any zone acts, its outline is dotted, and a second one grows to meet it. */
export const paintFriendlyWarning: FriendlyZonePainter = (context, zone, brush) => {
  const dot = dotUnits(context);
  const isOnOutline = (distance: number, share: number): boolean =>
    Math.abs(distance + dot / 2 - zone.radius * share) <= dot / 2;
  forEachCapsulePixel(context, zone, ({ index, distance, column, row }) => {
    if (isOnOutline(distance, 1) && (column + row) % 2 === 0)
      shadePixel(context, index, brush, SHADE.base);
    else if (isOnOutline(distance, zone.progress)) shadePixel(context, index, brush, SHADE.dark);
  });
};
