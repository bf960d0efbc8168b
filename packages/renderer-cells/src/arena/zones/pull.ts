// Paints a zone that pulls gladiators. It can cover the whole arena, so it is sparse and unlit.
import { decorativeAnimationTick } from '@void-gladiator/renderer-pixels';
import { offsetPoint } from '@void-gladiator/shared';
import { drawDottedLine } from '../draw-dots.ts';
import { drawGlyphAtPoint } from '../draw-glyphs.ts';
import { fadeToFloorColor } from '../lighting.ts';
import { directionArrow, type ZonePainter } from './zone-lighting-and-arrows.ts';
import { drawZoneOutline } from './zone-shape.ts';

const SPOKES = 16;
/** The spacing of the arrows on a spoke, the length of their tails, and where the spokes end. */
const ARROW_UNITS = { apart: 12, tail: 3, nearest: 6, furthest: 60 };
const UNITS_PER_TICK = 0.5;

/** Paints arrows that point to the centre: faint and still as a warning, then streaming inward. */
export const paintPull: ZonePainter = (context, zone, brush) => {
  const { apart, tail, nearest, furthest } = ARROW_UNITS;
  const isActive = zone.stage === 'active';
  const travelled = isActive ? decorativeAnimationTick(context) * UNITS_PER_TICK : 0;
  const faint = { ...brush, color: fadeToFloorColor(context, brush.color, 0.6) };
  drawZoneOutline(context, zone, 2, faint);
  for (let spoke = 0; spoke < SPOKES; spoke++) {
    const turns = spoke / SPOKES;
    const arrow = directionArrow(context, turns + 0.5);
    const first = nearest + apart - ((travelled + (spoke * apart) / 2) % apart);
    for (let gap = first; gap < Math.min(zone.radius, furthest); gap += apart) {
      const head = offsetPoint(zone, turns, gap);
      if (isActive) drawDottedLine(context, head, offsetPoint(head, turns, tail), 1, brush);
      drawGlyphAtPoint(context, head, arrow, isActive ? { ...brush, bold: true } : faint);
    }
  }
};
