import { offsetPoint, type Vec } from '@void-gladiator/shared';
import { SHADE, type ShadedBrush } from '../canvas/shades.ts';
import { dotUnits, snapToPixel, strokeLine } from '../canvas/strokes.ts';
import type { PixelPaintContext } from '../paint-context.ts';

/** A weapon, by its point and the direction that it points in. */
export interface Weapon {
  tip: Vec;
  heading: number;
  length: number;
}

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
  const arm = isBroad ? 2 : 1.2;
  strokeLine(context, guard, point, brush, { from: SHADE.light, to: SHADE.white + 0.4 });
  strokeLine(context, beside(guard, -arm), beside(guard, arm), brush, { from: SHADE.base });
  const pommel = offsetPoint(guard, heading, -length * GRIP_SHARE);
  strokeLine(context, guard, pommel, brush, { from: SHADE.dark, to: SHADE.base });
  if (!isBroad) return;
  const shoulder = offsetPoint(point, heading, -1.5 * dot);
  strokeLine(context, beside(guard, 0.9), beside(shoulder, 0.9), brush, { from: SHADE.dim });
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
