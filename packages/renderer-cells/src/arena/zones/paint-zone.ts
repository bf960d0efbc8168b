// Paints zones, which are the areas of attacks and their warnings. Every style uses glyphs as well
// as lighting, because some terminals cannot show lighting.
import type { ZoneLook, ZoneView } from '@void-gladiator/protocol';
import {
  decorativeAnimationTick,
  hashNoise,
  IMMINENT_ATTACK_PROGRESS,
  UNKNOWN_ZONE,
} from '@void-gladiator/renderer-pixels';
import { offsetPoint } from '@void-gladiator/shared';
import { drawGlyph, drawGlyphAtPoint } from '../draw-glyphs.ts';
import { LAYER } from '../layers.ts';
import { fadeToFloorColor } from '../lighting.ts';
import type { ArenaPaintContext } from '../paint-context.ts';
import { paintAimLine, paintBeam, paintBeamWarning } from './beams.ts';
import { isFriendlyAreaStyle, type FriendlyAreaStyle } from './friendly-areas.ts';
import {
  directionArrow,
  lightZoneCell,
  mixWithWhite,
  showsZoneLighting,
  type ZonePainter,
} from './zone-lighting-and-arrows.ts';
import { paintPull } from './pull.ts';
import { drawZoneOutline, forEachZoneCell } from './zone-shape.ts';

const ARROW_SPACING_UNITS = 3;
const WEB_KNOT_COLUMNS = 4;
const FLAMES = { unicode: '▲▴^▴', ascii: 'A^^"' };
const EMBERS = { unicode: '^·^,', ascii: ',^,,' };
const KNOTS = { hostile: '#', friendly: '┼' };

const paintLane: ZonePainter = (context, zone, brush) => {
  const filled = zone.length * zone.progress;
  forEachZoneCell(context, zone, ({ cell, alongUnits }) => {
    if (alongUnits > 0)
      lightZoneCell(
        context,
        zone,
        cell,
        brush.color,
        alongUnits < filled ? 5 : showsZoneLighting(context) ? 4 : 0,
      );
  });
  if (!showsZoneLighting(context)) drawZoneOutline(context, zone, 2, brush);
  const arrow = directionArrow(context, zone.facing);
  const bright = { ...brush, color: mixWithWhite(brush.color, 0.15), bold: true };
  const first = (decorativeAnimationTick(context) >> 1) % ARROW_SPACING_UNITS;
  for (
    let alongUnits = first;
    alongUnits < Math.min(zone.length, 100);
    alongUnits += ARROW_SPACING_UNITS
  ) {
    drawGlyphAtPoint(context, offsetPoint(zone, zone.facing, alongUnits), arrow, bright);
  }
};

/** Paints the outline of a coming attack, which fills from the centre as its time runs out. */
const paintWarningRing: ZonePainter = (context, zone, brush) => {
  const level = zone.progress >= IMMINENT_ATTACK_PROGRESS ? 5 : 4;
  forEachZoneCell(context, zone, ({ cell, radiusShare }) => {
    const unfilled = radiusShare - zone.progress;
    lightZoneCell(context, zone, cell, brush.color, unfilled <= 0 ? level : unfilled < 0.2 ? 3 : 2);
  });
  drawZoneOutline(context, zone, 1, brush);
  if (showsZoneLighting(context)) return;
  // With the "Effects: Light" setting, the inner ring grows in two steps, so that fewer cells
  // change.
  const share = context.effects === 'light' ? Math.floor(zone.progress * 3) / 3 : zone.progress;
  drawZoneOutline(context, { ...zone, radius: zone.radius * share }, 2, brush);
};

const paintStrike: ZonePainter = (context, zone, brush) => {
  const core = { ...brush, color: mixWithWhite(brush.color, 0.6) };
  forEachZoneCell(context, zone, ({ cell, column, row, radiusShare }) => {
    lightZoneCell(context, zone, cell, brush.color, 6);
    drawGlyph(
      context,
      column,
      row,
      radiusShare < 0.55 ? '▓' : '▒',
      radiusShare < 0.55 ? core : brush,
    );
  });
};

const paintFire: ZonePainter = (context, zone, brush) => {
  const glyphs = (zone.hostile ? FLAMES : EMBERS)[context.glyphs];
  const brightFlame = { ...brush, color: mixWithWhite(brush.color, 0.3), bold: true };
  const dimFlame = {
    ...brush,
    color: fadeToFloorColor(context, brush.color, zone.hostile ? 1 : 1.2 - zone.progress),
  };
  // A strip of fire flickers slowly, or it would distract the player from moving threats.
  const isStrip = zone.length > 0;
  const flickerPhase = decorativeAnimationTick(context) / (isStrip ? 24 : 6);
  forEachZoneCell(context, zone, ({ cell, column, row, radiusShare }) => {
    lightZoneCell(
      context,
      zone,
      cell,
      brush.color,
      (zone.hostile ? 4 : 2) + (radiusShare < 0.6 ? 1 : 0),
    );
    if (isStrip && (column + row) % 2 === 1) return;
    // The nested `hashNoise` call offsets each cell's timing, so that the cells do not flicker
    // together.
    const heat = hashNoise(column, row, Math.floor(flickerPhase + hashNoise(row, column)));
    drawGlyph(
      context,
      column,
      row,
      glyphs.charAt(heat * glyphs.length),
      heat < 0.25 ? brightFlame : dimFlame,
    );
  });
};

const paintBlast: ZonePainter = (context, zone, brush) => {
  const radius = zone.radius * (0.55 + 0.45 * Math.sqrt(zone.progress));
  forEachZoneCell(context, { ...zone, radius }, ({ cell, radiusShare }) => {
    lightZoneCell(
      context,
      zone,
      cell,
      brush.color,
      Math.ceil((2 + 4 * radiusShare) * (1 - zone.progress)),
    );
  });
  drawZoneOutline(context, { ...zone, radius }, 1, {
    ...brush,
    color: mixWithWhite(brush.color, zone.progress < 0.5 ? 0.7 : 0),
  });
  if (context.effects === 'full')
    drawZoneOutline(context, { ...zone, radius: radius * 0.65 }, 3, brush);
};

/** A web is a faint diagonal mesh, so that whatever is caught in it stays easy to see. */
const paintWeb: ZonePainter = (context, zone, brush) => {
  const strand = { ...brush, color: fadeToFloorColor(context, brush.color, 0.25) };
  forEachZoneCell(context, zone, ({ cell, column, row }) => {
    lightZoneCell(context, zone, cell, brush.color, 2);
    const isKnot = (column + (row * WEB_KNOT_COLUMNS) / 2) % WEB_KNOT_COLUMNS === 0;
    if (isKnot)
      drawGlyph(context, column, row, zone.hostile ? KNOTS.hostile : KNOTS.friendly, strand);
  });
  drawZoneOutline(context, zone, 1, {
    ...brush,
    color: fadeToFloorColor(context, brush.color, 0.75),
  });
};

/** Paints four corner brackets that close in on the targeted spot. */
const paintTarget: ZonePainter = (context, zone, brush) => {
  const bright = { ...brush, bold: true };
  forEachZoneCell(context, zone, ({ cell }) => lightZoneCell(context, zone, cell, brush.color, 4));
  drawZoneOutline(context, zone, 2, brush);
  const bracketDistance = zone.radius * (1.6 - 0.8 * zone.progress);
  for (const [i, corner] of Array.from('┘└┌┐').entries())
    drawGlyphAtPoint(context, offsetPoint(zone, (i + 0.5) / 4, bracketDistance), corner, bright);
  drawGlyphAtPoint(context, zone, '?', bright);
};

const PAINTERS_BY_STYLE: Record<
  Exclude<ZoneLook['style'], FriendlyAreaStyle>,
  Record<ZoneView['stage'], ZonePainter>
> = {
  sight: { warning: paintAimLine, active: paintAimLine },
  lane: { warning: paintLane, active: paintLane },
  strike: { warning: paintWarningRing, active: paintStrike },
  fire: { warning: paintWarningRing, active: paintFire },
  beam: { warning: paintBeamWarning, active: paintBeam },
  blast: { warning: paintWarningRing, active: paintBlast },
  web: { warning: paintWarningRing, active: paintWeb },
  pull: { warning: paintPull, active: paintPull },
  target: { warning: paintTarget, active: paintTarget },
};

/** Paints any zone but those that are left to `paintFriendlyAreas`. */
export function paintZone(context: ArenaPaintContext, zone: ZoneView): void {
  const { style, color } = context.looks.zones[zone.look] ?? UNKNOWN_ZONE;
  if (isFriendlyAreaStyle(style)) return;
  // A zone that only slows is on a lower layer, so that it never hides a zone that hurts.
  const hostileLayer = zone.slows ? LAYER.slowingZone : LAYER.hazard;
  const layer = zone.hostile ? hostileLayer : LAYER.friendlyZone;
  PAINTERS_BY_STYLE[style][zone.stage](context, zone, { color, layer });
}
