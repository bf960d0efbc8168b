// Paints the players' attacks that spread from a point, or turn around it.
import { decorativeAnimationTick, hashNoise } from '@void-gladiator/renderer-pixels';
import { offsetPoint } from '@void-gladiator/shared';
import { drawDottedRing } from '../draw-dots.ts';
import { drawGlyphAtPoint } from '../draw-glyphs.ts';
import { drawHeat } from '../draw-heat.ts';
import { drawDottedCurve, drawStrokedCurve, straightCurve, type Curve } from '../draw-strokes.ts';
import { addGlow, fadeToFloorColor } from '../lighting.ts';
import { mixWithWhite, type ZonePainter } from './zone-lighting-and-arrows.ts';
import { forEachZoneCell } from './zone-shape.ts';

const FLARE_GLYPHS = { unicode: '▴^', ascii: ';,' };
const MAX_FLARE_TONGUES = 32;
const VORTEX_ARMS = 3;

export const paintFlare: ZonePainter = (context, zone, brush) => {
  const radius = zone.radius * (0.5 + 0.5 * zone.progress);
  const count = Math.min(MAX_FLARE_TONGUES, Math.ceil(radius * 2 * context.columnsPerUnit));
  // Without colour, the Unicode tongues would look like an enemy's fire.
  const glyphs = FLARE_GLYPHS[context.canvas.colors === 'none' ? 'ascii' : context.glyphs];
  const tongue = { ...brush, color: mixWithWhite(brush.color, zone.progress < 0.5 ? 0.3 : 0) };
  for (let index = 0; index < count; index++) {
    const at = offsetPoint(zone, index / count, radius * (0.85 + 0.15 * hashNoise(zone.id, index)));
    drawGlyphAtPoint(context, at, glyphs.charAt(index % 2), tongue);
  }
};

/** A pool is cooler than a flying flame, and it flickers slowly, because many can cover the floor. */
export const paintPool: ZonePainter = (context, zone, brush) => {
  const phase = decorativeAnimationTick(context) / 16;
  const strength = zone.progress < 0.75 ? 0.5 : 0.3;
  forEachZoneCell(context, zone, (at) => {
    const flicker = hashNoise(at.column, at.row, Math.floor(phase + hashNoise(at.row, at.column)));
    drawHeat(context, at, strength * (1.25 - at.radiusShare * 0.6) - flicker * 0.45, brush.color);
  });
};

export const paintRipples: ZonePainter = (context, zone, brush) => {
  const radius = zone.radius * (0.5 + 0.5 * zone.progress);
  drawDottedRing(context, zone, radius, 1, brush);
  if (context.effects === 'light') return;
  const faded = { ...brush, color: fadeToFloorColor(context, brush.color, 0.5) };
  drawDottedRing(context, zone, radius * 0.75, 2, faded);
};

export const paintVortex: ZonePainter = (context, zone, brush) => {
  const spin = decorativeAnimationTick(context) / 24;
  for (let arm = 0; arm < VORTEX_ARMS; arm++) {
    const curve: Curve = (share) =>
      offsetPoint(
        zone,
        spin + arm / VORTEX_ARMS - share * 0.55,
        zone.radius * (0.15 + 0.85 * share),
      );
    drawDottedCurve(context, curve, zone.radius * 2.4, brush);
  }
  addGlow(context, zone, { radiusUnits: zone.radius, color: brush.color, peakLightLevel: 2 });
};

export const paintClaws: ZonePainter = (context, zone, brush) => {
  const slant = zone.id % 2 ? 0.125 : 0.375;
  const half = zone.radius * 0.6;
  for (const aside of [-2, 0, 2]) {
    const middle = { x: zone.x + aside, y: zone.y };
    const slash = straightCurve(
      offsetPoint(middle, slant, -half),
      offsetPoint(middle, slant, half),
    );
    drawStrokedCurve(context, slash, half * 2, brush);
  }
};
