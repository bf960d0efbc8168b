import type { ActorAnimation, EnemyView, View } from '@void-gladiator/protocol';
import { allowsDecorativeMotion } from '../animation.ts';
import { drawSprite, type SpriteStyle } from '../canvas/draw-sprite.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { addGlow } from '../canvas/lighting.ts';
import { SIGNAL_COLORS } from '../canvas/signal-colors.ts';
import { isInDarkness } from '../darkness.ts';
import { isHitFlashing, type VisualEffectState } from '../effects/effect-state.ts';
import type { PixelPaintContext } from '../paint-context.ts';
import {
  addActorShadow,
  chooseFrame,
  getActorSprite,
  isMirrored,
  tintBody,
  walkingOrIdle,
} from './actor-frame.ts';
import { paintEnemyStatus } from './enemy-status.ts';

/** An enemy this small has its outline under other enemies, or a swarm would be only specks. */
const SWARM_UNITS = 1;
const DARKNESS_COLOR = 0x4a4760;
const STUNNED_COLOR = 0x8781a3;
/** A champion under steady fire must keep its own colours, so its flash is weak. */
const HIT_WHITE_SHARE = { common: 0.5, elite: 0.3, boss: 0.2 };

/** Paints champions first and then from the back, so that no large enemy hides a small one. */
export function paintEnemies(
  context: PixelPaintContext,
  view: View,
  effects: VisualEffectState,
): void {
  const order = ({ rank, partOf }: EnemyView): number =>
    rank !== 'common' ? 0 : partOf !== null ? 1 : 2;
  for (const enemy of view.enemies.toSorted((a, b) => order(a) - order(b) || a.y - b.y))
    paintEnemy(context, enemy, view, effects);
}

function chooseAnimation({ pose, id }: EnemyView, effects: VisualEffectState): ActorAnimation {
  if (pose === 'windup' || pose === 'strike') return pose;
  return pose === 'normal' ? walkingOrIdle(effects, id) : 'idle';
}

function chooseShade(
  context: PixelPaintContext,
  enemy: EnemyView,
  view: View,
  effects: VisualEffectState,
): SpriteStyle['shade'] {
  if (enemy.pose === 'entering') return tintBody(context.place.ground, 0.4);
  if (enemy.pose === 'windup' || enemy.pose === 'strike') return undefined;
  if (allowsDecorativeMotion(context) && isHitFlashing(effects, enemy.id))
    return tintBody(SIGNAL_COLORS.white, HIT_WHITE_SHARE[enemy.rank]);
  if (enemy.pose === 'stunned') return tintBody(STUNNED_COLOR, 0.3);
  return isInDarkness(view, enemy) ? tintBody(DARKNESS_COLOR, 0.65) : undefined;
}

function paintEnemy(
  context: PixelPaintContext,
  enemy: EnemyView,
  view: View,
  effects: VisualEffectState,
): void {
  const sprite = getActorSprite(context, enemy.look, enemy.radius);
  const rows = chooseFrame(context, sprite, chooseAnimation(enemy, effects), enemy.id);
  const frame = context.sprites.get(rows, sprite.palette);
  addActorShadow(context, frame, enemy);
  const style = {
    layer: PIXEL_LAYER.enemy,
    mirrored: isMirrored(sprite, enemy.facing),
    shade: chooseShade(context, enemy, view, effects),
  };
  if (enemy.radius > SWARM_UNITS) drawSprite(context, frame, enemy, style);
  else {
    drawSprite(context, frame, enemy, { ...style, layer: PIXEL_LAYER.pickup });
    drawSprite(context, context.sprites.get(rows, sprite.palette, null), enemy, style);
  }
  if (enemy.pose === 'windup')
    addGlow(context, enemy, {
      radiusUnits: enemy.radius * 1.3 + 2.6,
      color: SIGNAL_COLORS.danger,
      level: 4,
    });
  else if (enemy.rank !== 'common')
    addGlow(context, enemy, {
      radiusUnits: enemy.radius * 2.2,
      color: SIGNAL_COLORS.champion,
      level: 3,
    });
  paintEnemyStatus(context, enemy, view, frame.height / 2 / context.pixelsPerUnit);
}
