import type { Rgb, ShotLook, ShotView } from '@void-gladiator/protocol';
import { turnsOf, withLength } from '@void-gladiator/shared';
import { THEME } from '../canvas/theme.ts';
import { dotLine } from './dots.ts';
import { faded, glow } from './light.ts';
import { columnOf, LAYER, mark, rowOf, type Stage } from './stage.ts';

const UNKNOWN_SHOT: ShotLook = {
  color: THEME.strong,
  glyphs: { unicode: '?', ascii: '?' },
  trail: 0,
};

export function paintShot(stage: Stage, shot: ShotView): void {
  const look = stage.looks.shots[shot.look] ?? UNKNOWN_SHOT;
  const velocity = { x: shot.vx, y: shot.vy };
  const glyphs = look.glyphs[stage.glyphs];
  const glyph = glyphs.charAt(Math.round(turnsOf(velocity) * 8) % glyphs.length);
  const layer = shot.hostile ? LAYER.hostileShot : LAYER.shot;
  mark(stage, columnOf(stage, shot.x), rowOf(stage, shot.y), glyph, {
    color: look.color,
    layer,
    bold: true,
  });

  if (look.trail > 0 && stage.effects === 'full') {
    const back = withLength(velocity, look.trail);
    const color = faded(stage, shot.hostile ? look.color : THEME.accent, 0.5);
    const tail = { x: shot.x - back.x, y: shot.y - back.y };
    dotLine(stage, shot, tail, 1.5, { color, layer: LAYER.particle });
  }
  if (shot.hostile && stage.spriteSize === 'large') paintHalo(stage, shot, look.color);
}

/** In a large window one cell is less than a shot's true size. A halo makes up the rest. */
function paintHalo(stage: Stage, shot: ShotView, color: Rgb): void {
  const column = columnOf(stage, shot.x);
  const row = rowOf(stage, shot.y);
  const [left, right] = stage.canvas.ascii ? ['(', ')'] : ['⠰', '⠆'];
  mark(stage, column - 1, row, left, { color, layer: LAYER.hazard });
  mark(stage, column + 1, row, right, { color, layer: LAYER.hazard });
  if (stage.canvas.colors === 'truecolor') glow(stage, shot, shot.radius + 0.8, color, 4);
}
