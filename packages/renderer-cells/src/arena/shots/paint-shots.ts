import type { Rgb, ShotLook, ShotStyle, ShotView, View } from '@void-gladiator/protocol';
import { chooseShotStyle } from '@void-gladiator/renderer-pixels';
import { withLength } from '@void-gladiator/shared';
import { THEME } from '../../canvas/theme.ts';
import { toColumn, toRow } from '../coordinates.ts';
import { drawDottedLine } from '../draw-dots.ts';
import { drawGlyph } from '../draw-glyphs.ts';
import { LAYER } from '../layers.ts';
import { addGlow, fadeToFloorColor } from '../lighting.ts';
import type { ArenaPaintContext } from '../paint-context.ts';
import { paintCrescent, paintDisc, paintJavelin, paintSpoke, paintSword } from './blades.ts';
import { paintBall, paintFlame } from './fire-and-light.ts';
import { drawShotGlyph, type ShotPainter } from './shot-painter.ts';
import { paintRipple, paintShotHead, paintStreak, paintZigzag } from './trails.ts';

const UNKNOWN_SHOT: ShotLook = {
  color: THEME.strong,
  glyphs: { unicode: '?', ascii: '?' },
  trail: 0,
};

const PAINTERS_BY_STYLE: Readonly<Record<ShotStyle, ShotPainter>> = {
  streak: paintStreak,
  zigzag: paintZigzag,
  ripple: paintRipple,
  sword: paintSword,
  javelin: paintJavelin,
  spoke: paintSpoke,
  crescent: paintCrescent,
  disc: paintDisc,
  ball: paintBall,
  flame: paintFlame,
};

/** Only the newest shots have their full shape, which limits the cost of a frame. */
const MAX_SHAPED_SHOTS = 64;

export function paintShots(context: ArenaPaintContext, { shots, players }: View): void {
  let friendlyLeft = shots.reduce((count, { hostile }) => count + Number(!hostile), 0);
  for (const shot of shots) {
    const look = context.looks.shots[shot.look] ?? UNKNOWN_SHOT;
    if (!shot.hostile) friendlyLeft--;
    if (shot.hostile || look.style === undefined) paintPlainShot(context, shot, look);
    else if (friendlyLeft >= MAX_SHAPED_SHOTS) paintShotHead(context, shot, look);
    else PAINTERS_BY_STYLE[chooseShotStyle(shot, look.style)](context, shot, look, players);
  }
}

function paintPlainShot(context: ArenaPaintContext, shot: ShotView, look: ShotLook): void {
  const layer = shot.hostile ? LAYER.hostileShot : LAYER.shot;
  drawShotGlyph(context, shot, look, { color: look.color, layer, bold: true });

  if (look.trail > 0 && context.effects === 'full') {
    const back = withLength({ x: shot.vx, y: shot.vy }, look.trail);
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
    addGlow(context, shot, { radiusUnits: shot.radius + 0.9, color, peakLightLevel: 6 });
}
