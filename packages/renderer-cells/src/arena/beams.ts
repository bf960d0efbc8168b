// Zones that are lines: an aim, and a ray.
import { distanceToSegment, offset, type Vec } from '@void-gladiator/shared';
import { dotLine } from './dots.ts';
import { markHalves } from './half-blocks.ts';
import { faded } from './light.ts';
import { LAYER, mark, markAt, type Stage } from './stage.ts';
import { chevronOf, heated, IMMINENT, wash, type ZonePainter } from './zone-marks.ts';
import { eachZoneCell, endOf, outlineZone } from './zone-shape.ts';

/** The arrows beside a turning beam: the first one's distance, and that between them. */
const SPIN_ARROW_UNITS = { first: 9, apart: 8, aside: 2.2 };

export const sight: ZonePainter = (stage, zone, brush) => {
  const isImminent = zone.progress >= IMMINENT;
  const color = isImminent ? brush.color : faded(stage, brush.color, 0.75);
  dotLine(stage, zone, endOf(zone), isImminent ? 1 : 2, { ...brush, color, bold: isImminent });
};

/** Arrows on the side that a beam turns to. */
const spinArrows: ZonePainter = (stage, zone, brush) => {
  if (zone.spin === 0) return;
  const { first, apart, aside } = SPIN_ARROW_UNITS;
  const toward = zone.facing + Math.sign(zone.spin) / 4;
  const arrow = { ...brush, layer: LAYER.banner, bold: true };
  const beside = offset(zone, toward, zone.radius + aside);
  for (let along = first; along < Math.min(zone.length, 100); along += apart)
    markAt(stage, offset(beside, zone.facing, along), chevronOf(stage, toward), arrow);
};

export const beamWarning: ZonePainter = (stage, zone, brush) => {
  sight(stage, zone, brush);
  outlineZone(stage, zone, stage.effects === 'light' ? 4 : 1, brush);
  spinArrows(stage, zone, brush);
};

/** Whole cells cost a slow link less; and without colour, solid blocks would merge with a boss. */
const coarseGrainOf = ({ effects, canvas }: Stage): string | null =>
  effects === 'light' ? '#' : canvas.colors === 'none' && !canvas.ascii ? '▒' : null;

/** A core in a sheath of light. The player's is white-hot and thins away; an enemy's stays red. */
export const beam: ZonePainter = (stage, zone, brush) => {
  const strength = zone.hostile ? 1 : 1 - zone.progress * 0.8;
  const coreUnits = zone.radius * (zone.hostile ? 1 : 0.65 * strength);
  const core = {
    ...brush,
    color: heated(brush.color, !zone.hostile && strength > 0.6 ? 0.85 : 0.15),
  };
  const end = endOf(zone);
  const grain = zone.hostile ? coarseGrainOf(stage) : null;
  const inCore = (point: Vec): boolean => distanceToSegment(point, zone, end) <= coreUnits;
  const halo = zone.radius * 2.2;
  eachZoneCell(stage, { ...zone, radius: halo }, (at) => {
    if (at.along < 0) return;
    const level = Math.min(6, Math.ceil(8 * (1 - at.outward) * strength));
    wash(stage, zone, at.cell, brush.color, zone.hostile ? 4 : level);
    // Most of these cells are only lit: they lie too far out for either half to touch the core.
    if (at.outward * halo > coreUnits + 1 / stage.rowsPerUnit) return;
    if (grain === null) markHalves(stage, at, inCore, core);
    else if (inCore(at)) mark(stage, at.column, at.row, grain, core);
  });
  if (stage.effects === 'light' && zone.hostile) return;
  dotLine(stage, zone, end, 1, { ...core, layer: LAYER.particle });
  spinArrows(stage, zone, brush);
  if (!zone.hostile) outlineZone(stage, zone, 3, { ...brush, layer: LAYER.particle });
};
