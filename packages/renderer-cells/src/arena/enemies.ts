import type { ActorLook, EnemyView, MarkerView, Rgb, View } from '@void-gladiator/protocol';
import { mix } from '../canvas/rgb.ts';
import { THEME } from '../canvas/theme.ts';
import { isStruck, type Effects } from '../effects/effects.ts';
import { isInDark } from './darkness.ts';
import { dot, dotRing } from './dots.ts';
import { paintShield, paintWard } from './guards.ts';
import { faded, glow } from './light.ts';
import { actorLook, eachSpriteCell, spriteOf } from './sprite.ts';
import {
  columnOf,
  idleTickOf,
  isBlinkOn,
  isLively,
  isOnBeat,
  LAYER,
  mark,
  markText,
  noise,
  rowOf,
  type Stage,
} from './stage.ts';

const WINDUP_GROUND = 0xa01c28;
const FLUTTER_TICKS = 7;
const FLAME_COUNT = 4;

/** The most white that a champion takes on. With more, a palette would lose its magenta. */
const CHAMPION_PALLOR = 0.2;
const SHADOW = 0x77738c;

/** `struck` is the white flash of a hit; `shadowed` is beyond the gladiators' sight. */
type Skin = 'whole' | 'struck' | 'shadowed';

/** Pieces come first, so that a body never hides its head. */
export function paintEnemies(stage: Stage, view: View, effects: Effects): void {
  const pieces = view.enemies.filter(({ partOf }) => partOf !== null);
  for (const enemy of [...pieces, ...view.enemies.filter(({ partOf }) => partOf === null)]) {
    const isFlashing = isLively(stage) && isStruck(effects, enemy.id);
    paintEnemy(stage, enemy, isFlashing ? 'struck' : isInDark(view, enemy) ? 'shadowed' : 'whole');
    if (enemy.shielded) paintShield(stage, enemy);
    const warder = enemy.wardedBy !== null && view.enemies.find(({ id }) => id === enemy.wardedBy);
    if (warder) paintWard(stage, enemy, warder);
  }
}

function bodyColor(stage: Stage, enemy: EnemyView, look: ActorLook, skin: Skin): Rgb {
  const isCommon = enemy.rank === 'common';
  const paled = (share: number): Rgb =>
    mix(look.color, THEME.strong, isCommon ? share : CHAMPION_PALLOR);
  if (skin === 'struck') return paled(1);
  switch (enemy.pose) {
    case 'entering':
      return faded(stage, look.color, 0.6);
    case 'windup':
      return isCommon ? THEME.strong : look.color;
    case 'strike':
      return paled(0.5);
    case 'stunned':
      return mix(look.color, THEME.faint, 0.45);
    case 'normal':
      if (skin === 'whole') return look.color;
      return isCommon ? SHADOW : faded(stage, look.color, 0.5);
  }
}

function paintEnemy(stage: Stage, enemy: EnemyView, skin: Skin): void {
  const look = actorLook(stage, enemy.look);
  const sprite = spriteOf(stage, look, enemy.facing);
  const color = bodyColor(stage, enemy, look, skin);
  const isWinding = enemy.pose === 'windup';
  const isLooming = isWinding && enemy.rank !== 'common';
  const bg = isWinding && !isLooming ? WINDUP_GROUND : undefined;
  const eye = isLooming && isBlinkOn(stage, 5) ? THEME.danger : THEME.strong;
  const isShaded = sprite.length > 2 && stage.canvas.colors === 'truecolor';
  const flutter = isOnBeat(idleTickOf(stage) + enemy.id * 3, FLUTTER_TICKS)
    ? undefined
    : look.flutter;

  eachSpriteCell(stage, sprite, enemy, (column, row, glyph, depth) => {
    const isUnformed = enemy.pose === 'entering' && sprite.length > 1;
    if (isUnformed && noise(column, row, idleTickOf(stage) >> 2) < 0.25) return;
    const shaded = isShaded ? mix(color, stage.ground.ground, depth * 0.32) : color;
    mark(stage, column, row, flutter?.find((pair) => pair[0] === glyph)?.[1] ?? glyph, {
      color: look.core.includes(glyph) ? eye : shaded,
      layer: LAYER.enemy,
      bold: enemy.pose !== 'entering' && skin !== 'shadowed',
      bg,
    });
  });

  if (look.glow > 0 && skin !== 'shadowed')
    glow(stage, enemy, look.glow, look.color, isWinding ? 5 : 3);
  if (enemy.burning && stage.effects === 'full') paintFlames(stage, enemy);
  const above = rowOf(stage, enemy.y) - (sprite.length >> 1) - 1;
  if (enemy.pose === 'stunned') paintStars(stage, enemy, above);
  if (isLooming) {
    const brush = { color: THEME.strong, bg: WINDUP_GROUND, layer: LAYER.guard, bold: true };
    markText(stage, columnOf(stage, enemy.x), above, ' ! ', brush);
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
  const sway = Math.round(Math.sin(idleTickOf(stage) / 3) * enemy.radius * 0.7);
  mark(stage, columnOf(stage, enemy.x) + sway, row, '~', {
    color: THEME.plain,
    layer: LAYER.label,
  });
}

/** A cross where an enemy will appear, and a ring that closes on it. */
export function paintMarker(stage: Stage, marker: MarkerView): void {
  const { color } = actorLook(stage, marker.look);
  const ring = { color: faded(stage, color, marker.progress * 0.7), layer: LAYER.particle };
  if (stage.effects === 'full') dotRing(stage, marker, 1.2 + 2.4 * (1 - marker.progress), 3, ring);
  const cross = { color: faded(stage, color, 0.5 + marker.progress / 2), layer: LAYER.hazard };
  mark(stage, columnOf(stage, marker.x), rowOf(stage, marker.y), '╳', cross);
}
