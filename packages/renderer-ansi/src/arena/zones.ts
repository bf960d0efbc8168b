// Every style marks its area with glyphs as well as light, since some terminals show no light.
import type { Rgb, ZoneLook, ZoneView } from '@void-gladiator/protocol';
import { distanceToSegment, offset } from '@void-gladiator/shared';
import { mix } from '../canvas/rgb.ts';
import { THEME } from '../canvas/theme.ts';
import { dotLine } from './dots.ts';
import { faded, lightCell, washHazard } from './light.ts';
import { acrossOf, downOf, LAYER, mark, noise, type Brush, type Stage } from './stage.ts';
import { eachZoneCell, endOf, outlineZone } from './zone-shape.ts';

type ZonePainter = (stage: Stage, zone: ZoneView, brush: Brush) => void;

const UNKNOWN_ZONE: ZoneLook = { color: THEME.danger, style: 'strike' };
/** Clockwise from the right. */
const CHEVRONS = { unicode: '›↘↓↙‹↖↑↗', ascii: '>\\v/<\\^/' };
/** By bits: the upper half is 1, the lower 2. */
const HALF_BLOCKS = { unicode: ' ▀▄█', ascii: ' ==#' };
const CHEVRON_UNITS = 3;
const FLAMES = { unicode: '▲▴^▴', ascii: 'A^^"' };
const EMBERS = { unicode: '^·^,', ascii: ',^,,' };
/** From this far through, a warning shows that its time is nearly up. */
const IMMINENT = 0.7;

const heated = (color: Rgb, share: number): Rgb => mix(color, THEME.strong, share);

const wash = (stage: Stage, zone: ZoneView, cell: number, color: Rgb, level: number): void =>
  (zone.hostile ? washHazard : lightCell)(stage, cell, color, level);

const showsWash = ({ canvas }: Stage): boolean =>
  canvas.colors === 'truecolor' || canvas.colors === '256';

const sight: ZonePainter = (stage, zone, brush) => {
  const isImminent = zone.progress >= IMMINENT;
  const color = isImminent ? brush.color : faded(stage, brush.color, 0.75);
  dotLine(stage, zone, endOf(zone), isImminent ? 1 : 2, { ...brush, color, bold: isImminent });
};

const lane: ZonePainter = (stage, zone, brush) => {
  const filled = zone.length * zone.progress;
  eachZoneCell(stage, zone, ({ cell, along }) => {
    if (along > 0)
      wash(stage, zone, cell, brush.color, along < filled ? 5 : showsWash(stage) ? 4 : 0);
  });
  if (!showsWash(stage)) outlineZone(stage, zone, 2, brush);
  const chevron = CHEVRONS[stage.glyphs].charAt(Math.round(zone.facing * 8 + 8) % 8);
  const bright = { ...brush, color: heated(brush.color, 0.15), bold: true };
  const first = (stage.tick >> 1) % CHEVRON_UNITS;
  for (let along = first; along < Math.min(zone.length, 100); along += CHEVRON_UNITS) {
    const { x, y } = offset(zone, zone.facing, along);
    mark(stage, Math.floor(acrossOf(stage, x)), Math.floor(downOf(stage, y)), chevron, bright);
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
  if (!showsWash(stage))
    outlineZone(stage, { ...zone, radius: zone.radius * zone.progress }, 2, brush);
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
  eachZoneCell(stage, zone, ({ cell, column, row, outward }) => {
    wash(stage, zone, cell, brush.color, (zone.hostile ? 4 : 2) + (outward < 0.6 ? 1 : 0));
    // Each cell flickers at its own moment, and only every sixth tick.
    const heat = noise(column, row, Math.floor(stage.tick / 6 + noise(row, column)));
    mark(stage, column, row, glyphs.charAt(heat * glyphs.length), heat < 0.25 ? tongue : low);
  });
};

const beamWarning: ZonePainter = (stage, zone, brush) => {
  sight(stage, zone, brush);
  outlineZone(stage, zone, 4, brush);
};

/** A white-hot core in a sheath of light. Half blocks smooth its slope. The player's thins away. */
const beam: ZonePainter = (stage, zone, brush) => {
  const strength = zone.hostile ? 1 : 1 - zone.progress * 0.8;
  const coreUnits = zone.radius * (zone.hostile ? 1 : 0.65 * strength);
  const core = { ...brush, color: heated(brush.color, strength > 0.6 ? 0.85 : 0.3) };
  const end = endOf(zone);
  const quarterRow = 0.25 / stage.rowsPerUnit;
  const inCore = (x: number, y: number): number =>
    Number(distanceToSegment({ x, y }, zone, end) <= coreUnits);
  const sheath = { ...zone, radius: zone.radius * 2.2 };
  eachZoneCell(stage, sheath, ({ cell, column, row, outward, along, x, y }) => {
    if (along < 0) return;
    wash(stage, zone, cell, brush.color, Math.min(6, Math.ceil(8 * (1 - outward) * strength)));
    const halves = inCore(x, y - quarterRow) + 2 * inCore(x, y + quarterRow);
    if (halves > 0) mark(stage, column, row, HALF_BLOCKS[stage.glyphs].charAt(halves), core);
  });
  dotLine(stage, zone, end, 1, { ...core, layer: LAYER.particle });
  if (!zone.hostile) outlineZone(stage, zone, 3, { ...brush, layer: LAYER.particle });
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
  outlineZone(stage, { ...zone, radius: radius * 0.65 }, 3, brush);
};

const STYLES: Record<ZoneLook['style'], Record<ZoneView['stage'], ZonePainter>> = {
  sight: { warning: sight, active: sight },
  lane: { warning: lane, active: lane },
  strike: { warning: fillingRing, active: blow },
  fire: { warning: fillingRing, active: flames },
  beam: { warning: beamWarning, active: beam },
  blast: { warning: fillingRing, active: blast },
};

export function paintZone(stage: Stage, zone: ZoneView): void {
  const { style, color } = stage.looks.zones[zone.look] ?? UNKNOWN_ZONE;
  const layer = zone.hostile ? LAYER.hazard : LAYER.friendlyZone;
  STYLES[style][zone.stage](stage, zone, { color, layer });
}
