// The enemies' zones while they act: fire, beams and strikes, which hurt, and webs and pulls.
import { offsetPoint } from '@void-gladiator/shared';
import { decorativeAnimationTick, hashNoise } from '../animation.ts';
import { forEachCapsulePixel } from '../canvas/capsule.ts';
import { drawLine, drawRing, setPixel } from '../canvas/draw.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { fadeToGround, lightPixel } from '../canvas/lighting.ts';
import { mixColors } from '../canvas/rgb.ts';
import { SIGNAL_COLORS } from '../canvas/signal-colors.ts';
import { drawArrowhead, paintSpinArrows, type ZonePainter } from './warnings.ts';

const layer = PIXEL_LAYER.hazard;
const WEB_MESH_PIXELS = 5;
const PULL = { spokes: 12, apart: 14, tail: 2.5, nearest: 7, furthest: 60, unitsPerTick: 0.5 };
/** A flame is this many pixels wide and tall. */
const FLAME_PIXELS = { width: 4, height: 5 };

/** Returns the shades of a hazard, from dark to bright. None is amber, which is for shots. */
const shadesOf = (color: number): number[] => [
  mixColors(color, 0, 0.62),
  mixColors(color, 0, 0.3),
  color,
  mixColors(color, SIGNAL_COLORS.white, 0.45),
];

/** Paints a bed of embers with rows of pointed flames, each of which flickers by itself. */
export const paintFire: ZonePainter = (context, zone, color) => {
  const shades = shadesOf(color);
  // A strip of fire flickers slowly, or it would distract the player from moving threats.
  const time = decorativeAnimationTick(context) / (zone.length > 0 ? 14 : 5);
  const { width, height } = FLAME_PIXELS;
  forEachCapsulePixel(context, zone, ({ index, column, row }) => {
    const flameRow = Math.floor(row / height);
    const shifted = column + (flameRow % 2) * (width / 2);
    const flameColumn = Math.floor(shifted / width);
    const flicker = hashNoise(
      flameColumn,
      flameRow,
      Math.floor(time + hashNoise(flameRow, flameColumn)),
    );
    const heat =
      (row % height) -
      1.4 * Math.abs((shifted % width) - 1 - Math.round(flicker)) +
      flicker * 2 -
      1;
    setPixel(
      context,
      index,
      shades[heat < 0 ? 0 : heat < 1.2 ? 1 : heat < 3.4 ? 2 : 3] ?? color,
      layer,
    );
  });
};

export const paintStrike: ZonePainter = (context, zone, color) => {
  const shades = shadesOf(color);
  forEachCapsulePixel(context, zone, ({ index, distance, column, row }) => {
    const heat = 3.9 - (2.2 * distance) / zone.radius - hashNoise(column >> 1, row >> 1) * 0.8;
    setPixel(context, index, shades[Math.floor(heat)] ?? color, layer);
  });
};

export const paintBeam: ZonePainter = (context, zone, color) => {
  const [, rim = color, , core = color] = shadesOf(color);
  const radius = Math.max(zone.radius, 1 / context.pixelsPerUnit);
  forEachCapsulePixel(context, { ...zone, radius }, ({ index, distance }) => {
    const share = distance / radius;
    setPixel(context, index, share < 0.3 ? core : share < 0.72 ? color : rim, layer);
  });
  paintSpinArrows(context, zone, color);
};

/** A web is an open mesh, so that whatever is caught in it stays easy to see. */
export const paintWeb: ZonePainter = (context, zone, color) => {
  const isActive = zone.stage === 'active';
  const strand = fadeToGround(context, color, isActive ? 0.5 : 0.25);
  const spread = isActive ? zone.radius : zone.radius * zone.progress;
  forEachCapsulePixel(context, zone, ({ index, column, row, distance }) => {
    const isStrand =
      (column + row) % WEB_MESH_PIXELS === 0 || (column - row) % WEB_MESH_PIXELS === 0;
    if (isStrand && distance <= spread) setPixel(context, index, strand, PIXEL_LAYER.snare);
    else lightPixel(context, index, color, 1);
  });
  const rim = { color: fadeToGround(context, color, 0.75), layer: PIXEL_LAYER.snare };
  drawRing(context, zone, zone.radius, rim, isActive ? undefined : { on: 2, period: 4 });
};

/** Paints arrows that point to the centre: faint and still as a warning, then streaming inward. */
export const paintPull: ZonePainter = (context, zone, color) => {
  const { spokes, apart, tail, nearest, furthest, unitsPerTick } = PULL;
  const isActive = zone.stage === 'active';
  const travelled = isActive ? decorativeAnimationTick(context) * unitsPerTick : 0;
  const brush = {
    color: fadeToGround(context, color, isActive ? 0.75 : 0.5),
    layer: PIXEL_LAYER.snare,
  };
  drawRing(context, zone, zone.radius, brush, { on: 1, period: 3 });
  for (let spoke = 0; spoke < spokes; spoke++) {
    const turns = spoke / spokes;
    const first = nearest + apart - ((travelled + (spoke * apart) / 2) % apart);
    for (let gap = first; gap < Math.min(zone.radius, furthest); gap += apart) {
      const tip = offsetPoint(zone, turns, gap);
      drawArrowhead(context, tip, turns + 0.5, brush);
      if (isActive) drawLine(context, tip, offsetPoint(tip, turns, tail), brush);
    }
  }
};
