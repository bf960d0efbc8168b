// Paints what is on or around an enemy: its shield, a ward, flames, and the stars of a stun.
import type { EnemyView, View } from '@void-gladiator/protocol';
import { decorativeAnimationTick, hashNoise } from '../animation.ts';
import { drawArc, drawLine, drawPoint, drawRing } from '../canvas/draw.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { addGlow, fadeToGround } from '../canvas/lighting.ts';
import { mixColors } from '../canvas/rgb.ts';
import { SIGNAL_COLORS } from '../canvas/signal-colors.ts';
import type { PixelPaintContext } from '../paint-context.ts';
import { getActorSprite } from './actor-frame.ts';
import { findWarders } from './warders.ts';

/** A shield covers this many turns on each side of the way that its bearer faces. */
const SHIELD_HALF_TURNS = 0.175;
/** From the inside outward. */
const SHIELD_COLORS = [0x6d7894, 0xe4ebf5];
const FLAME_COUNT = 3;
const STAR_COUNT = 3;

/** `reach` is half the height of the enemy's sprite, in arena units. */
export function paintEnemyStatus(
  context: PixelPaintContext,
  enemy: EnemyView,
  view: View,
  reach: number,
): void {
  if (enemy.shielded) paintShield(context, enemy, reach);
  for (const warder of findWarders(view, enemy)) {
    const color = fadeToGround(
      context,
      getActorSprite(context, warder.look, warder.radius).color,
      0.5,
    );
    const dashes = { on: 2, period: 4, shift: decorativeAnimationTick(context) / 3 };
    drawLine(context, warder, enemy, { color, layer: PIXEL_LAYER.status }, dashes);
    drawRing(context, enemy, reach + 0.6, { color, layer: PIXEL_LAYER.status });
  }
  if (enemy.burning) paintFlames(context, enemy, reach);
  if (enemy.pose === 'stunned') paintStars(context, enemy, reach);
}

function paintShield(context: PixelPaintContext, { x, y, facing }: EnemyView, reach: number): void {
  SHIELD_COLORS.forEach((color, ring) => {
    const radius = reach + (ring * 0.8) / context.pixelsPerUnit;
    const arc = { x, y, radius, from: facing - SHIELD_HALF_TURNS, to: facing + SHIELD_HALF_TURNS };
    drawArc(context, arc, { color, layer: PIXEL_LAYER.enemy });
  });
}

/** The player lit these flames, so they are in a friendly colour. */
function paintFlames(context: PixelPaintContext, enemy: EnemyView, reach: number): void {
  const color = context.looks.burning ?? SIGNAL_COLORS.player;
  const core = {
    color: mixColors(color, SIGNAL_COLORS.white, 0.55),
    layer: PIXEL_LAYER.friendlyZone,
  };
  addGlow(context, enemy, { radiusUnits: reach + 1.2, color, level: 3 });
  const phase = decorativeAnimationTick(context) >> 2;
  for (let flame = 0; flame < FLAME_COUNT; flame++) {
    const x = enemy.x + (flame - 1) * enemy.radius * 0.8;
    const tip = enemy.y - reach - hashNoise(enemy.id, flame, phase) * 1.6;
    drawLine(context, { x, y: enemy.y }, { x, y: tip }, { color, layer: PIXEL_LAYER.friendlyZone });
    drawPoint(context, x, tip + 0.9, core);
  }
}

function paintStars(context: PixelPaintContext, enemy: EnemyView, reach: number): void {
  const brush = { color: SIGNAL_COLORS.white, layer: PIXEL_LAYER.status };
  for (let star = 0; star < STAR_COUNT; star++) {
    const angle = decorativeAnimationTick(context) / 5 + (star * 2 * Math.PI) / STAR_COUNT;
    const y = enemy.y - reach - 0.8 + Math.sin(angle) * 0.6;
    drawPoint(context, enemy.x + Math.cos(angle) * (enemy.radius * 0.7 + 0.8), y, brush);
  }
}
