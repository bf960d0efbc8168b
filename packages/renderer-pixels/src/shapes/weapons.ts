import { offsetPoint, type Vec } from '@void-gladiator/shared';
import { forEachCapsulePixel } from '../canvas/capsule.ts';
import { createShadedBrush, SHADE, shadePixel, type ShadedBrush } from '../canvas/shades.ts';
import { dotUnits, snapToPixel, strokeLine } from '../canvas/strokes.ts';
import type { PixelPaintContext } from '../paint-context.ts';

/** A weapon, by its point and the direction that it points in. */
export interface Weapon {
  tip: Vec;
  heading: number;
  length: number;
}

const HILT_COLOR = 0x4aa8e0;
const GRIP_SHARE = 0.25;
/** A sword of this many dots is long enough for a broad blade and a wide guard. */
const BROAD_SWORD_DOTS = 9;
const SPEARHEAD_DOTS = 3;

export function drawSword(
  context: PixelPaintContext,
  { tip, heading, length }: Weapon,
  brush: ShadedBrush,
): void {
  const dot = dotUnits(context);
  const guard = snapToPixel(context, offsetPoint(tip, heading, -length * (1 - GRIP_SHARE)));
  const point = offsetPoint(guard, heading, length * (1 - GRIP_SHARE));
  const beside = (at: Vec, dots: number): Vec => offsetPoint(at, heading + 0.25, dots * dot);
  const isBroad = length >= BROAD_SWORD_DOTS * dot;
  const hilt = createShadedBrush(HILT_COLOR, brush.layer);
  const arm = isBroad ? 2 : 1.2;
  strokeLine(context, guard, point, brush, { from: SHADE.base, to: SHADE.white + 0.4 });
  const pommel = offsetPoint(guard, heading, -length * GRIP_SHARE);
  strokeLine(context, guard, pommel, brush, { from: SHADE.dark, to: SHADE.dim });
  strokeLine(context, beside(guard, -arm), beside(guard, arm), hilt, { from: SHADE.base });
  if (!isBroad) return;
  const blade = {
    x: guard.x,
    y: guard.y,
    facing: heading,
    length: length * (1 - GRIP_SHARE) - 2 * dot,
    radius: 1.3 * dot,
  };
  forEachCapsulePixel(context, blade, ({ index, along, across }) => {
    if (along > 0 && across > 0) shadePixel(context, index, brush, SHADE.dim);
  });
}

export function drawSpear(
  context: PixelPaintContext,
  { tip, heading, length }: Weapon,
  brush: ShadedBrush,
): void {
  const dot = dotUnits(context);
  const point = snapToPixel(context, tip);
  const behind = (units: number): Vec => offsetPoint(point, heading, -units);
  strokeLine(context, point, behind(length), brush, { from: SHADE.light, to: SHADE.dim });
  strokeLine(context, point, behind(SPEARHEAD_DOTS * dot), brush, { from: SHADE.white });
  strokeLine(context, behind(2 * dot), behind(SPEARHEAD_DOTS * dot), brush, {
    from: SHADE.white,
    edge: SHADE.base,
  });
}
