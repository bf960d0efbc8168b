// Every style marks its area with glyphs as well as light, since some terminals show no light.
import type { ZoneLook, ZoneView } from '@void-gladiator/protocol';
import { offset } from '@void-gladiator/shared';
import { THEME } from '../canvas/theme.ts';
import { beam, beamWarning, sight } from './beams.ts';
import { faded } from './light.ts';
import { idleTickOf, LAYER, mark, markAt, noise, type Stage } from './stage.ts';
import { chevronOf, heated, IMMINENT, showsWash, wash, type ZonePainter } from './zone-marks.ts';
import { eachZoneCell, outlineZone } from './zone-shape.ts';

const UNKNOWN_ZONE: ZoneLook = { color: THEME.danger, style: 'strike' };
const CHEVRON_UNITS = 3;
const WEB_KNOT_COLUMNS = 4;
const FLAMES = { unicode: '▲▴^▴', ascii: 'A^^"' };
const EMBERS = { unicode: '^·^,', ascii: ',^,,' };
const KNOTS = { hostile: '#', friendly: '┼' };

const lane: ZonePainter = (stage, zone, brush) => {
  const filled = zone.length * zone.progress;
  eachZoneCell(stage, zone, ({ cell, along }) => {
    if (along > 0)
      wash(stage, zone, cell, brush.color, along < filled ? 5 : showsWash(stage) ? 4 : 0);
  });
  if (!showsWash(stage)) outlineZone(stage, zone, 2, brush);
  const chevron = chevronOf(stage, zone.facing);
  const bright = { ...brush, color: heated(brush.color, 0.15), bold: true };
  const first = (idleTickOf(stage) >> 1) % CHEVRON_UNITS;
  for (let along = first; along < Math.min(zone.length, 100); along += CHEVRON_UNITS) {
    markAt(stage, offset(zone, zone.facing, along), chevron, bright);
  }
};

/** The rim of the danger, which fills from the middle as its time runs out. */
const fillingRing: ZonePainter = (stage, zone, brush) => {
  const level = zone.progress >= IMMINENT ? 5 : 4;
  eachZoneCell(stage, zone, ({ cell, outward }) => {
    const unfilled = outward - zone.progress;
    wash(stage, zone, cell, brush.color, unfilled <= 0 ? level : unfilled < 0.2 ? 3 : 2);
  });
  outlineZone(stage, zone, 1, brush);
  if (showsWash(stage)) return;
  // On a slow link the inner ring grows in two steps.
  const share = stage.effects === 'light' ? Math.floor(zone.progress * 3) / 3 : zone.progress;
  outlineZone(stage, { ...zone, radius: zone.radius * share }, 2, brush);
};

const blow: ZonePainter = (stage, zone, brush) => {
  const core = { ...brush, color: heated(brush.color, 0.6) };
  eachZoneCell(stage, zone, ({ cell, column, row, outward }) => {
    wash(stage, zone, cell, brush.color, 6);
    mark(stage, column, row, outward < 0.55 ? '▓' : '▒', outward < 0.55 ? core : brush);
  });
};

const flames: ZonePainter = (stage, zone, brush) => {
  const glyphs = (zone.hostile ? FLAMES : EMBERS)[stage.glyphs];
  const tongue = { ...brush, color: heated(brush.color, 0.3), bold: true };
  const low = {
    ...brush,
    color: faded(stage, brush.color, zone.hostile ? 1 : 1.2 - zone.progress),
  };
  // A long strip burns calmly, or it would draw the eye from everything that moves.
  const isStrip = zone.length > 0;
  const beat = idleTickOf(stage) / (isStrip ? 24 : 6);
  eachZoneCell(stage, zone, ({ cell, column, row, outward }) => {
    wash(stage, zone, cell, brush.color, (zone.hostile ? 4 : 2) + (outward < 0.6 ? 1 : 0));
    if (isStrip && (column + row) % 2 === 1) return;
    // Each cell flickers at its own moment.
    const heat = noise(column, row, Math.floor(beat + noise(row, column)));
    mark(stage, column, row, glyphs.charAt(heat * glyphs.length), heat < 0.25 ? tongue : low);
  });
};

const blast: ZonePainter = (stage, zone, brush) => {
  const radius = zone.radius * (0.55 + 0.45 * Math.sqrt(zone.progress));
  eachZoneCell(stage, { ...zone, radius }, ({ cell, outward }) => {
    wash(stage, zone, cell, brush.color, Math.ceil((2 + 4 * outward) * (1 - zone.progress)));
  });
  outlineZone(stage, { ...zone, radius }, 1, {
    ...brush,
    color: heated(brush.color, zone.progress < 0.5 ? 0.7 : 0),
  });
  if (stage.effects === 'full') outlineZone(stage, { ...zone, radius: radius * 0.65 }, 3, brush);
};

/** A faint diagonal mesh, which leaves what is caught in it easy to see. */
const web: ZonePainter = (stage, zone, brush) => {
  const strand = { ...brush, color: faded(stage, brush.color, 0.25) };
  eachZoneCell(stage, zone, ({ cell, column, row }) => {
    wash(stage, zone, cell, brush.color, 2);
    const isKnot = (column + (row * WEB_KNOT_COLUMNS) / 2) % WEB_KNOT_COLUMNS === 0;
    if (isKnot) mark(stage, column, row, zone.hostile ? KNOTS.hostile : KNOTS.friendly, strand);
  });
  outlineZone(stage, zone, 1, { ...brush, color: faded(stage, brush.color, 0.75) });
};

/** Brackets that close on the spot. */
const target: ZonePainter = (stage, zone, brush) => {
  const bright = { ...brush, bold: true };
  eachZoneCell(stage, zone, ({ cell }) => wash(stage, zone, cell, brush.color, 4));
  outlineZone(stage, zone, 2, brush);
  const reach = zone.radius * (1.6 - 0.8 * zone.progress);
  for (const [i, corner] of Array.from('┘└┌┐').entries())
    markAt(stage, offset(zone, (i + 0.5) / 4, reach), corner, bright);
  markAt(stage, zone, '?', bright);
};

const STYLES: Record<ZoneLook['style'], Record<ZoneView['stage'], ZonePainter>> = {
  sight: { warning: sight, active: sight },
  lane: { warning: lane, active: lane },
  strike: { warning: fillingRing, active: blow },
  fire: { warning: fillingRing, active: flames },
  beam: { warning: beamWarning, active: beam },
  blast: { warning: fillingRing, active: blast },
  web: { warning: fillingRing, active: web },
  target: { warning: target, active: target },
};

export function paintZone(stage: Stage, zone: ZoneView): void {
  const { style, color } = stage.looks.zones[zone.look] ?? UNKNOWN_ZONE;
  // A field that only slows must not hide one that hurts.
  const layer = zone.hostile && !zone.slows ? LAYER.hazard : LAYER.friendlyZone;
  STYLES[style][zone.stage](stage, zone, { color, layer });
}
