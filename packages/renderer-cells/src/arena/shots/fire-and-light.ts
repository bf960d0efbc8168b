// Paints the shots that are fire, or balls of light.
import { decorativeAnimationTick, hashNoise } from '@void-gladiator/renderer-pixels';
import { offsetPoint } from '@void-gladiator/shared';
import { THEME } from '../../canvas/theme.ts';
import { drawDottedRing } from '../draw-dots.ts';
import { drawHeat } from '../draw-heat.ts';
import { drawDottedPath, zigzagPath } from '../draw-strokes.ts';
import { LAYER } from '../layers.ts';
import { addGlow } from '../lighting.ts';
import { forEachZoneCell } from '../zones/zone-shape.ts';
import { drawShotGlyph, headingOf, type ShotPainter } from './shot-painter.ts';

/** Fire is drawn this much wider than it hits, and its edge is ragged and faint. */
const FLAME_FRINGE_UNITS = 0.9;
const MIN_CRACKLING_BALL_UNITS = 1.5;
const BALL_SPARKS = 5;

export const paintFlame: ShotPainter = (context, shot, look) => {
  const length = context.effects === 'light' ? 0 : look.trail;
  const radius = shot.radius + FLAME_FRINGE_UNITS;
  const shape = { x: shot.x, y: shot.y, facing: headingOf(shot) + 0.5, length, radius };
  const phase = decorativeAnimationTick(context) >> 2;
  forEachZoneCell(context, shape, (at) => {
    const cooling = (Math.max(0, at.alongUnits) / (length + radius)) * 0.45;
    const heat = 1.1 - at.radiusShare * 0.85 - cooling - hashNoise(at.column, at.row, phase) * 0.25;
    drawHeat(context, at, heat, look.color);
  });
};

export const paintBall: ShotPainter = (context, shot, look) => {
  const brush = { color: look.color, layer: LAYER.friendlyShot, bold: true };
  addGlow(context, shot, { radiusUnits: shot.radius + 2, color: look.color, peakLightLevel: 5 });
  if (shot.radius >= MIN_CRACKLING_BALL_UNITS) {
    drawDottedRing(context, shot, shot.radius * 0.7, 1, brush);
    const phase = decorativeAnimationTick(context) >> 2;
    for (let spark = 0; spark < BALL_SPARKS; spark++) {
      const turns = (spark + hashNoise(shot.id, spark, phase)) / BALL_SPARKS;
      const tip = offsetPoint(shot, turns, shot.radius * 1.3);
      drawDottedPath(context, zigzagPath(shot, tip, 0.5, phase + spark), brush);
    }
  }
  drawShotGlyph(context, shot, look, { ...brush, color: THEME.strong });
};
