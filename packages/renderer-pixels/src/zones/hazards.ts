// The enemies' zones while they act: beams and strikes, which hurt, and webs and pulls.
import { offsetPoint } from '@void-gladiator/shared';
import { decorativeAnimationTick, hashNoise } from '../animation.ts';
import { forEachCapsulePixel } from '../canvas/capsule.ts';
import { drawRing, forEachLinePixel, setPixel } from '../canvas/draw.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { fadeToGround, lightPixel } from '../canvas/lighting.ts';
import { mixColors } from '../canvas/rgb.ts';
import { SIGNAL_COLORS } from '../canvas/signal-colors.ts';
import { paintSpinArrows, type ZonePainter } from './warnings.ts';

const layer = PIXEL_LAYER.hazard;
const WEB_MESH_PIXELS = 8;
const PULL = { spokes: 20, apart: 18, tail: 4, nearest: 7, furthest: 60, unitsPerTick: 0.5 };

/** Returns the shades of a hazard, from dark to bright. None is amber, which is for shots. */
export const hazardShades = (color: number): number[] => [
  mixColors(color, 0, 0.62),
  mixColors(color, 0, 0.3),
  color,
  mixColors(color, SIGNAL_COLORS.white, 0.45),
];

export const paintStrike: ZonePainter = (context, zone, color) => {
  const shades = hazardShades(color);
  forEachCapsulePixel(context, zone, ({ index, distance, column, row }) => {
    const heat = 3.9 - (2.2 * distance) / zone.radius - hashNoise(column >> 1, row >> 1) * 0.8;
    setPixel(context, index, shades[Math.floor(heat)] ?? color, layer);
  });
};

export const paintBeam: ZonePainter = (context, zone, color) => {
  const [, rim = color, , core = color] = hazardShades(color);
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
  const rim = { color: fadeToGround(context, color, 0.5), layer: PIXEL_LAYER.snare };
  drawRing(context, zone, zone.radius, rim, isActive ? undefined : { on: 2, period: 4 });
};

/** Paints streaks that point to the centre: faint and still as a warning, then streaming inward. */
export const paintPull: ZonePainter = (context, zone, color) => {
  const { spokes, apart, tail, nearest, furthest, unitsPerTick } = PULL;
  const isActive = zone.stage === 'active';
  const strength = isActive ? 1 : 0.5;
  const travelled = isActive ? decorativeAnimationTick(context) * unitsPerTick : 0;
  const rim = { color: fadeToGround(context, color, strength / 2), layer: PIXEL_LAYER.snare };
  drawRing(context, zone, zone.radius, rim, { on: 1, period: 3 });
  for (let spoke = 0; spoke < spokes; spoke++) {
    const turns = spoke / spokes;
    const first = nearest + apart - ((travelled + spoke * apart * 0.38) % apart);
    for (let gap = first; gap < Math.min(zone.radius, furthest); gap += apart) {
      forEachLinePixel(
        context,
        offsetPoint(zone, turns, gap),
        offsetPoint(zone, turns, gap + tail),
        (index, share) =>
          setPixel(
            context,
            index,
            fadeToGround(context, color, strength * (0.8 - 0.7 * share)),
            PIXEL_LAYER.snare,
          ),
      );
    }
  }
};
