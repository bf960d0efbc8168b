// The warnings that show where an attack is about to land. Each fills up as its time runs out.
import type { Rgb, ZoneView } from '@void-gladiator/protocol';
import { offsetPoint, type Vec } from '@void-gladiator/shared';
import { decorativeAnimationTick } from '../animation.ts';
import { forEachCapsulePixel } from '../canvas/capsule.ts';
import { drawLine, setPixel } from '../canvas/draw.ts';
import { PIXEL_LAYER, type PixelBrush } from '../canvas/layers.ts';
import { fadeToGround, tintWithWarning } from '../canvas/lighting.ts';
import type { PixelPaintContext } from '../paint-context.ts';

export type ZonePainter = (context: PixelPaintContext, zone: ZoneView, color: Rgb) => void;

const layer = PIXEL_LAYER.hazard;
/** From this progress on, a warning is at its brightest. */
export const IMMINENT_ATTACK_PROGRESS = 0.7;
const CHEVRON_SPACING_UNITS = 6;
/** The arrows beside a turning beam: the distance to the first, their spacing, and their size. */
const SPIN_ARROW_UNITS = { first: 9, apart: 9, aside: 2.4, arm: 1.2, last: 90 };

export const paintAimLine: ZonePainter = (context, zone, color) => {
  const end = offsetPoint(zone, zone.facing, zone.length);
  if (zone.progress >= IMMINENT_ATTACK_PROGRESS) drawLine(context, zone, end, { color, layer });
  else
    drawLine(
      context,
      zone,
      end,
      { color: fadeToGround(context, color, 0.75), layer },
      { on: 2, period: 4 },
    );
};

export const paintLane: ZonePainter = (context, zone, color) => {
  const filled = zone.length * zone.progress;
  const travelled = (decorativeAnimationTick(context) >> 1) % CHEVRON_SPACING_UNITS;
  const thickness = 1.5 / context.pixelsPerUnit;
  const faint = fadeToGround(context, color, 0.75);
  forEachCapsulePixel(context, zone, ({ index, along, across }) => {
    if (along < 0) return;
    tintWithWarning(context, index, along < filled ? 2 : 1);
    const phase =
      (along + Math.abs(across) + CHEVRON_SPACING_UNITS - travelled) % CHEVRON_SPACING_UNITS;
    if (phase < thickness) setPixel(context, index, along < filled ? color : faint, layer);
  });
};

export const paintWarningArea: ZonePainter = (context, zone, color) => {
  const edge = zone.radius - 1 / context.pixelsPerUnit;
  const filled = zone.radius * zone.progress;
  const level = zone.progress >= IMMINENT_ATTACK_PROGRESS ? 3 : 2;
  forEachCapsulePixel(context, zone, ({ index, distance }) => {
    if (distance > edge) setPixel(context, index, color, layer);
    else tintWithWarning(context, index, distance <= filled ? level : 1);
  });
};

/** Draws an arrowhead whose tip is at `tip`. */
function drawArrowhead(
  context: PixelPaintContext,
  tip: Vec,
  facing: number,
  brush: PixelBrush,
): void {
  for (const side of [-0.375, 0.375])
    drawLine(context, tip, offsetPoint(tip, facing + side, SPIN_ARROW_UNITS.arm * 1.42), brush);
}

/** Paints arrows on the side that a beam turns towards. */
export const paintSpinArrows: ZonePainter = (context, zone, color) => {
  if (zone.spin === 0) return;
  const { first, apart, aside, last } = SPIN_ARROW_UNITS;
  const toward = zone.facing + Math.sign(zone.spin) / 4;
  const beside = offsetPoint(zone, toward, zone.radius + aside);
  for (let along = first; along < Math.min(zone.length, last); along += apart)
    drawArrowhead(context, offsetPoint(beside, zone.facing, along), toward, {
      color,
      layer: PIXEL_LAYER.status,
    });
};

export const paintBeamWarning: ZonePainter = (context, zone, color) => {
  const level = zone.progress >= IMMINENT_ATTACK_PROGRESS ? 2 : 1;
  forEachCapsulePixel(context, zone, ({ index }) => tintWithWarning(context, index, level));
  paintAimLine(context, zone, color);
  paintSpinArrows(context, zone, color);
};

/** Paints four corner brackets that close in on the targeted spot. */
export const paintTarget: ZonePainter = (context, zone, color) => {
  forEachCapsulePixel(context, zone, ({ index }) => tintWithWarning(context, index, 2));
  const reach = zone.radius * (2 - 0.7 * zone.progress);
  for (const turns of [1 / 8, 3 / 8, 5 / 8, 7 / 8])
    drawArrowhead(context, offsetPoint(zone, turns, reach), turns, { color, layer });
};
