import type { ActorLook, EnemyView, MarkerView, Rgb } from '@void-gladiator/protocol';
import { mix } from '../canvas/rgb.ts';
import { THEME } from '../canvas/theme.ts';
import { dot, dotRing } from './dots.ts';
import { faded, glow } from './light.ts';
import { actorLook, eachSpriteCell, spriteOf } from './sprite.ts';
import { columnOf, isOnBeat, LAYER, mark, noise, rowOf, type Stage } from './stage.ts';

const WINDUP_GROUND = 0xa01c28;
const FLUTTER_TICKS = 7;
const FLAME_COUNT = 4;

function bodyColor(stage: Stage, enemy: EnemyView, look: ActorLook): Rgb {
  switch (enemy.pose) {
    case 'entering':
      return faded(stage, look.color, 0.6);
    case 'windup':
      return enemy.rank === 'common'
        ? THEME.strong
        : isOnBeat(stage.tick, 5)
          ? THEME.danger
          : look.color;
    case 'strike':
      return mix(look.color, THEME.strong, 0.5);
    case 'stunned':
      return mix(look.color, THEME.faint, 0.45);
    case 'normal':
      return look.color;
  }
}

/** `struck` is the white flash of a hit. */
export function paintEnemy(stage: Stage, enemy: EnemyView, skin: 'struck' | 'whole'): void {
  const look = actorLook(stage, enemy.look);
  const sprite = spriteOf(stage, look, enemy.facing);
  const flash = skin === 'whole' ? 0 : enemy.rank === 'common' ? 1 : 0.55;
  const color = mix(bodyColor(stage, enemy, look), THEME.strong, flash);
  const isWinding = enemy.pose === 'windup';
  const bg = isWinding && enemy.rank === 'common' ? WINDUP_GROUND : undefined;
  const isShaded = sprite.length > 2 && stage.canvas.colors === 'truecolor';
  const flutter = isOnBeat(stage.tick + enemy.id * 3, FLUTTER_TICKS) ? undefined : look.flutter;

  eachSpriteCell(stage, sprite, enemy, (column, row, glyph, depth) => {
    const isUnformed = enemy.pose === 'entering' && sprite.length > 1;
    if (isUnformed && noise(column, row, stage.tick >> 2) < 0.25) return;
    const shaded = isShaded ? mix(color, stage.ground.ground, depth * 0.32) : color;
    mark(stage, column, row, flutter?.find((pair) => pair[0] === glyph)?.[1] ?? glyph, {
      color: look.core.includes(glyph) ? THEME.strong : shaded,
      layer: LAYER.enemy,
      bold: enemy.pose !== 'entering',
      bg,
    });
  });

  if (look.glow > 0) glow(stage, enemy, look.glow, look.color, isWinding ? 5 : 3);
  if (enemy.burning) paintFlames(stage, enemy);
  const above = rowOf(stage, enemy.y) - (sprite.length >> 1) - 1;
  if (enemy.pose === 'stunned') paintStars(stage, enemy, above);
  if (isWinding && enemy.rank !== 'common') {
    const brush = { color: THEME.danger, layer: LAYER.hazard, bold: true };
    mark(stage, columnOf(stage, enemy.x), above, '!', brush);
  }
}

/** The player's fire, so it is in the player's colour. */
function paintFlames(stage: Stage, enemy: EnemyView): void {
  glow(stage, enemy, enemy.radius + 1.5, THEME.accent, 3);
  for (let flame = 0; flame < FLAME_COUNT; flame++) {
    const life = stage.tick / 10 + flame / FLAME_COUNT;
    const rise = life % 1;
    const x = enemy.x + (noise(enemy.id, flame, Math.floor(life)) * 2 - 1) * enemy.radius;
    const brush = { color: faded(stage, THEME.accent, 1.3 - rise), layer: LAYER.particle };
    dot(stage, x, enemy.y - enemy.radius - rise * 2.5, brush);
  }
}

function paintStars(stage: Stage, enemy: EnemyView, row: number): void {
  const sway = Math.round(Math.sin(stage.tick / 3) * enemy.radius * 0.7);
  mark(stage, columnOf(stage, enemy.x) + sway, row, '~', {
    color: THEME.plain,
    layer: LAYER.label,
  });
}

/** A cross where an enemy will appear, and a ring that closes on it. */
export function paintMarker(stage: Stage, marker: MarkerView): void {
  const { color } = actorLook(stage, marker.look);
  const ring = { color: faded(stage, color, marker.progress * 0.7), layer: LAYER.particle };
  dotRing(stage, marker, 1.2 + 2.4 * (1 - marker.progress), 3, ring);
  const cross = { color: faded(stage, color, 0.5 + marker.progress / 2), layer: LAYER.hazard };
  mark(stage, columnOf(stage, marker.x), rowOf(stage, marker.y), '╳', cross);
}
