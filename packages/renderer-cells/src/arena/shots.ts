import type { Rgb, ShotLook, ShotView } from '@void-gladiator/protocol';
import { vectorToTurns, withLength } from '@void-gladiator/shared';
import { THEME } from '../canvas/theme.ts';
import { toColumn, toRow } from './coordinates.ts';
import { drawDottedLine } from './draw-dots.ts';
import { drawGlyph } from './draw-glyphs.ts';
import { LAYER } from './layers.ts';
import { addGlow, fadeToFloorColor } from './lighting.ts';
import type { ArenaPaintContext } from './paint-context.ts';

const UNKNOWN_SHOT: ShotLook = {
  color: THEME.strong,
  glyphs: { unicode: '?', ascii: '?' },
  trail: 0,
};

export function paintShot(context: ArenaPaintContext, shot: ShotView): void {
  const look = context.looks.shots[shot.look] ?? UNKNOWN_SHOT;
  const velocity = { x: shot.vx, y: shot.vy };
  const glyphs = look.glyphs[context.glyphs];
  const glyph = glyphs.charAt(Math.round(vectorToTurns(velocity) * 8) % glyphs.length);
  const layer = shot.hostile ? LAYER.hostileShot : LAYER.shot;
  drawGlyph(context, toColumn(context, shot.x), toRow(context, shot.y), glyph, {
    color: look.color,
    layer,
    bold: true,
  });

  if (look.trail > 0 && context.effects === 'full') {
    const back = withLength(velocity, look.trail);
    const color = fadeToFloorColor(context, shot.hostile ? look.color : THEME.accent, 0.5);
    const tail = { x: shot.x - back.x, y: shot.y - back.y };
    drawDottedLine(context, shot, tail, 1.5, { color, layer: LAYER.particle });
  }
  if (shot.hostile && context.spriteSize === 'large') paintHalo(context, shot, look.color);
}

/** In a large window a shot's hitbox is wider than one cell, so a halo shows its true size. */
function paintHalo(context: ArenaPaintContext, shot: ShotView, color: Rgb): void {
  const column = toColumn(context, shot.x);
  const row = toRow(context, shot.y);
  const [left, right] = context.canvas.ascii ? ['(', ')'] : ['⠰', '⠆'];
  drawGlyph(context, column - 1, row, left, { color, layer: LAYER.hazard });
  drawGlyph(context, column + 1, row, right, { color, layer: LAYER.hazard });
  if (context.canvas.colors === 'truecolor')
    addGlow(context, shot, { radiusUnits: shot.radius + 0.8, color, peakLightLevel: 4 });
}
