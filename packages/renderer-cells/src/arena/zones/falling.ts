// Paints the players' attacks that come from the sky or the stands. Each deals its damage as it
// starts, so it lands early in its zone's time, and its track stays to show where it came from.
import {
  fallenShare,
  hashNoise,
  LANDING_PROGRESS,
  throwerSeat,
} from '@void-gladiator/renderer-pixels';
import { distance, offsetPoint, pointBetween, turnsToward } from '@void-gladiator/shared';
import { drawDottedLine, drawDottedRing } from '../draw-dots.ts';
import { drawGlyphAtPoint } from '../draw-glyphs.ts';
import { drawHeat } from '../draw-heat.ts';
import {
  drawDottedPath,
  drawSolidCurve,
  drawSolidPath,
  drawStrokedCurve,
  straightCurve,
  zigzagPath,
} from '../draw-strokes.ts';
import { LAYER } from '../layers.ts';
import { addGlow, fadeToFloorColor } from '../lighting.ts';
import { paintFlare } from './spreading.ts';
import { mixWithWhite, type ZonePainter } from './zone-lighting-and-arrows.ts';
import { forEachZoneCell } from './zone-shape.ts';

const COLUMN_UNITS = 18;
const METEOR = { turns: 0.65, units: 18, tailUnits: 9 };
const SPEAR_UNITS = 9;
const SPEARHEADS = { unicode: '►▼◄▲', ascii: '>v<^' };
const PELT_COUNT = 3;

const paintImpact: ZonePainter = (context, zone, brush) => {
  drawDottedRing(context, zone, zone.radius * (0.6 + 0.4 * zone.progress), 1, brush);
  if (context.motion === 'reduced') return;
  const peakLightLevel = zone.progress < 0.6 ? 6 : 3;
  addGlow(context, zone, { radiusUnits: zone.radius + 2, color: brush.color, peakLightLevel });
};

export const paintBolt: ZonePainter = (context, zone, brush) => {
  const sky = { x: zone.x + (hashNoise(zone.id, 0) - 0.5) * 12, y: Math.min(0, zone.y - 8) };
  const path = zigzagPath(sky, zone, 1.6, zone.id);
  const isBright = zone.progress < 0.5 && context.motion === 'full';
  drawSolidPath(context, path, {
    color: mixWithWhite(brush.color, isBright ? 0.55 : 0),
    layer: LAYER.friendlyShot,
  });
  paintImpact(context, zone, brush);
  if (context.effects === 'light') return;
  path.forEach((corner, index) => {
    if (index % 3 !== 1) return;
    const tip = offsetPoint(corner, index % 2 ? 0.1 : 0.4, 6);
    drawDottedPath(context, zigzagPath(corner, tip, 0.8, zone.id + index), brush);
    if (isBright)
      addGlow(context, corner, { radiusUnits: 5, color: brush.color, peakLightLevel: 3 });
  });
};

export const paintColumn: ZonePainter = (context, zone, brush) => {
  const top = { x: zone.x, y: zone.y - COLUMN_UNITS * (1 - zone.progress * 0.6) };
  const tip = pointBetween(top, zone, fallenShare(zone));
  const core = {
    color: mixWithWhite(brush.color, zone.progress < 0.6 ? 0.6 : 0),
    layer: LAYER.friendlyShot,
  };
  drawSolidCurve(context, straightCurve(top, tip), distance(top, tip), core);
  for (const aside of [-1.2, 1.2])
    drawDottedLine(
      context,
      { x: top.x + aside, y: top.y + 3 },
      { x: tip.x + aside, y: tip.y },
      2,
      brush,
    );
  drawGlyphAtPoint(context, tip, '▼', core);
  paintImpact(context, zone, brush);
};

export const paintMeteor: ZonePainter = (context, zone, brush) => {
  const head = offsetPoint(zone, METEOR.turns, METEOR.units * (1 - fallenShare(zone)));
  const length = METEOR.tailUnits * (1 - zone.progress);
  forEachZoneCell(context, { ...head, facing: METEOR.turns, length, radius: 2.2 }, (at) =>
    drawHeat(context, at, 1.2 - at.radiusShare * 0.7 - at.alongUnits / 14, brush.color),
  );
  if (zone.progress >= LANDING_PROGRESS) paintFlare(context, zone, brush);
};

export const paintSpear: ZonePainter = (context, zone, brush) => {
  const seat = throwerSeat(zone);
  const heading = turnsToward(seat, zone);
  const tip = pointBetween(seat, zone, fallenShare(zone));
  const butt = offsetPoint(tip, heading, -SPEAR_UNITS);
  const shaft = { color: brush.color, layer: LAYER.friendlyShot, bold: true, lightLevel: 5 };
  const drawShaft = context.spriteSize === 'large' ? drawSolidCurve : drawStrokedCurve;
  drawShaft(context, straightCurve(butt, tip), SPEAR_UNITS, shaft);
  drawGlyphAtPoint(
    context,
    tip,
    SPEARHEADS[context.glyphs].charAt(Math.round(heading * 4) % 4),
    shaft,
  );
  if (context.effects === 'full')
    drawDottedLine(context, seat, butt, 1, {
      color: fadeToFloorColor(context, brush.color, 1.4 - zone.progress),
      layer: LAYER.aura,
      lightLevel: 4,
    });
  if (zone.progress >= LANDING_PROGRESS) paintImpact(context, zone, brush);
};

export const paintPelt: ZonePainter = (context, zone, brush) => {
  const from = offsetPoint(zone, turnsToward(zone, throwerSeat(zone)), 12);
  for (let thing = 0; thing < PELT_COUNT; thing++) {
    const to = offsetPoint(zone, hashNoise(zone.id, thing), zone.radius);
    const track = straightCurve(from, to);
    const share = fallenShare(zone);
    drawDottedLine(context, track(share - 0.35), track(share), 2, brush);
  }
  if (zone.progress >= LANDING_PROGRESS) paintImpact(context, zone, brush);
};
