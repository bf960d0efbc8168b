// Paints the zones that are lines: an enemy's line of aim, and a beam.
import { IMMINENT_ATTACK_PROGRESS } from '@void-gladiator/renderer-pixels';
import { distanceToSegment, offsetPoint, type Vec } from '@void-gladiator/shared';
import { drawDottedLine } from '../draw-dots.ts';
import { drawGlyph, drawGlyphAtPoint } from '../draw-glyphs.ts';
import { drawHalfBlocks } from '../draw-half-blocks.ts';
import { LAYER } from '../layers.ts';
import { fadeToFloorColor } from '../lighting.ts';
import type { ArenaPaintContext } from '../paint-context.ts';
import {
  directionArrow,
  lightZoneCell,
  mixWithWhite,
  type ZonePainter,
} from './zone-lighting-and-arrows.ts';
import { drawZoneOutline, forEachZoneCell, zoneEndPoint } from './zone-shape.ts';

/**
 * The arrows beside a turning beam: the distance to the first, their spacing, and their distance
 * from the beam's edge.
 */
const SPIN_ARROW_UNITS = { first: 9, apart: 8, aside: 2.2 };

export const paintAimLine: ZonePainter = (context, zone, brush) => {
  const isImminent = zone.progress >= IMMINENT_ATTACK_PROGRESS;
  const color = isImminent ? brush.color : fadeToFloorColor(context, brush.color, 0.75);
  drawDottedLine(context, zone, zoneEndPoint(zone), isImminent ? 1 : 2, {
    ...brush,
    color,
    bold: isImminent,
  });
};

/** Paints arrows on the side that a beam turns towards. */
const paintSpinArrows: ZonePainter = (context, zone, brush) => {
  if (zone.spin === 0) return;
  const { first, apart, aside } = SPIN_ARROW_UNITS;
  const toward = zone.facing + Math.sign(zone.spin) / 4;
  const arrow = { ...brush, layer: LAYER.caption, bold: true };
  const beside = offsetPoint(zone, toward, zone.radius + aside);
  for (let along = first; along < Math.min(zone.length, 100); along += apart)
    drawGlyphAtPoint(
      context,
      offsetPoint(beside, zone.facing, along),
      directionArrow(context, toward),
      arrow,
    );
};

export const paintBeamWarning: ZonePainter = (context, zone, brush) => {
  paintAimLine(context, zone, brush);
  drawZoneOutline(context, zone, context.effects === 'light' ? 4 : 1, brush);
  paintSpinArrows(context, zone, brush);
};

/**
 * Returns the glyph that fills an enemy's beam, or `null` to use half blocks. Whole cells need
 * fewer bytes on a slow connection, and without colour, solid blocks would merge with a boss.
 */
const chooseBeamGlyph = ({ effects, canvas }: ArenaPaintContext): string | null =>
  effects === 'light' ? '#' : canvas.colors === 'none' && !canvas.ascii ? '▒' : null;

/**
 * Paints a beam as a solid core inside a glow. The player's beam starts white and narrows as it
 * ends; an enemy's beam stays red.
 */
export const paintBeam: ZonePainter = (context, zone, brush) => {
  const strength = zone.hostile ? 1 : 1 - zone.progress * 0.8;
  const coreUnits = zone.radius * (zone.hostile ? 1 : 0.65 * strength);
  const core = {
    ...brush,
    color: mixWithWhite(brush.color, !zone.hostile && strength > 0.6 ? 0.85 : 0.15),
  };
  const end = zoneEndPoint(zone);
  const fillGlyph = zone.hostile ? chooseBeamGlyph(context) : null;
  const inCore = (point: Vec): boolean => distanceToSegment(point, zone, end) <= coreUnits;
  const glowRadius = zone.radius * 2.2;
  forEachZoneCell(context, { ...zone, radius: glowRadius }, (at) => {
    if (at.alongUnits < 0) return;
    const level = Math.min(6, Math.ceil(8 * (1 - at.radiusShare) * strength));
    lightZoneCell(context, zone, at.cell, brush.color, zone.hostile ? 4 : level);
    // Most of these cells are only lit, because they are too far out to touch the beam's core.
    if (at.radiusShare * glowRadius > coreUnits + 1 / context.rowsPerUnit) return;
    if (fillGlyph === null) drawHalfBlocks(context, at, inCore, core);
    else if (inCore(at)) drawGlyph(context, at.column, at.row, fillGlyph, core);
  });
  if (context.effects === 'light' && zone.hostile) return;
  drawDottedLine(context, zone, end, 1, { ...core, layer: LAYER.particle });
  paintSpinArrows(context, zone, brush);
  if (!zone.hostile) drawZoneOutline(context, zone, 3, { ...brush, layer: LAYER.particle });
};
