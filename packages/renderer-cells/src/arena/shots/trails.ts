// Paints the shots that are a glyph with a trail.
import type { ShotLook, ShotView } from '@void-gladiator/protocol';
import { offsetPoint } from '@void-gladiator/shared';
import { THEME } from '../../canvas/theme.ts';
import { drawDottedLine } from '../draw-dots.ts';
import { drawDottedCurve, drawDottedPath, zigzagPath, type Curve } from '../draw-strokes.ts';
import { LAYER } from '../layers.ts';
import { fadeToFloorColor } from '../lighting.ts';
import type { ArenaPaintContext } from '../paint-context.ts';
import { drawShotGlyph, headingOf, type ShotPainter } from './shot-painter.ts';

export function paintShotHead(context: ArenaPaintContext, shot: ShotView, look: ShotLook): void {
  drawShotGlyph(context, shot, look, { color: look.color, layer: LAYER.friendlyShot, bold: true });
}

export const paintStreak: ShotPainter = (context, shot, look) => {
  paintShotHead(context, shot, look);
  if (look.trail === 0 || context.effects === 'light') return;
  const tail = offsetPoint(shot, headingOf(shot), -look.trail);
  const color = fadeToFloorColor(context, look.color, 0.5);
  drawDottedLine(context, shot, tail, 1.5, { color, layer: LAYER.particle });
};

export const paintZigzag: ShotPainter = (context, shot, look) => {
  drawShotGlyph(context, shot, look, {
    color: THEME.strong,
    layer: LAYER.friendlyShot,
    bold: true,
  });
  if (context.effects === 'light') return;
  const tail = offsetPoint(shot, headingOf(shot), -look.trail);
  const brush = { color: look.color, layer: LAYER.aura, bold: true, lightLevel: 5 };
  drawDottedPath(context, zigzagPath(shot, tail, 0.9, shot.id), brush);
};

/** The waves are fixed to the floor, so the cells behind a shot stay the same as it flies. */
export const paintRipple: ShotPainter = (context, shot, look) => {
  paintShotHead(context, shot, look);
  if (context.effects === 'light') return;
  const heading = headingOf(shot);
  const ahead = offsetPoint({ x: 0, y: 0 }, heading, 1);
  const travelled = shot.x * ahead.x + shot.y * ahead.y;
  const wave: Curve = (share) => {
    const behind = share * look.trail;
    const sway = Math.sin(travelled - behind) * 0.9;
    return {
      x: shot.x - ahead.x * behind - ahead.y * sway,
      y: shot.y - ahead.y * behind + ahead.x * sway,
    };
  };
  drawDottedCurve(context, wave, look.trail, {
    color: look.color,
    layer: LAYER.aura,
    lightLevel: 4,
  });
};
