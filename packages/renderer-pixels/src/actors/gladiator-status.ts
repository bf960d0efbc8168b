// Paints what is around a gladiator: hearts, a barrier, the line of aim, and a revival's progress.
import type { PlayerView, Rgb } from '@void-gladiator/protocol';
import { ARENA_SIZE } from '@void-gladiator/protocol';
import { clamp, offsetPoint } from '@void-gladiator/shared';
import { isBlinkOn } from '../animation.ts';
import { drawSprite } from '../canvas/draw-sprite.ts';
import { drawArc, drawLine, drawRing } from '../canvas/draw.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { fadeToGround } from '../canvas/lighting.ts';
import { SIGNAL_COLORS } from '../canvas/signal-colors.ts';
import type { VisualEffectState } from '../effects/effect-state.ts';
import type { PixelPaintContext } from '../paint-context.ts';
import { HEART_COLOR, showsHearts } from './hearts.ts';

const AIM_UNITS = { from: 4, to: 9 };
const HEART = ['h.h', 'hhh', '.h.'];
const LAST_HEART = ['hh.hh', 'hhhhh', '.hhh.', '..h..'];
const HEART_PALETTES = {
  full: { h: HEART_COLOR },
  lost: { h: 0x575078 },
  beat: { h: SIGNAL_COLORS.white },
};
/** The width of a heart and the gap after it, in a sprite's pixels. */
const HEART_SPACING = 4;
const MAX_SHOWN_HEARTS = 12;
const HEARTBEAT_TICKS = 10;

/** `reach` is half the height of the gladiator's sprite, in arena units. */
export function paintGladiatorStatus(
  context: PixelPaintContext,
  player: PlayerView,
  effects: VisualEffectState,
  { color, reach }: { color: Rgb; reach: number },
): void {
  const { x, y, revival, aim } = player;
  const layer = PIXEL_LAYER.status;
  if (revival !== undefined) {
    drawRing(context, player, reach + 1.5, { color, layer }, { on: 1, period: 3 });
    const arc = { x, y, radius: reach + 1.5, from: -0.25, to: revival - 0.25 };
    drawArc(context, arc, { color: SIGNAL_COLORS.good, layer });
  }
  if (player.stance === 'fallen') return;
  if (player.barrier)
    drawRing(
      context,
      player,
      reach + 0.9,
      { color: fadeToGround(context, SIGNAL_COLORS.white, 0.7), layer },
      { on: 3, period: 5 },
    );
  if (aim !== null)
    drawLine(
      context,
      offsetPoint(player, aim, AIM_UNITS.from),
      offsetPoint(player, aim, AIM_UNITS.to),
      { color, layer },
      { on: 1, period: 3 },
    );
  if (showsHearts(effects, player)) paintHearts(context, player, reach);
}

/** Paints a row of hearts above a gladiator, or below one who is beside the top wall. */
function paintHearts(context: PixelPaintContext, player: PlayerView, reach: number): void {
  const unitsPerPixel = context.spriteScale / context.pixelsPerUnit;
  const gap = reach + 3 * unitsPerPixel;
  const y = player.y > gap ? player.y - gap : player.y + gap;
  // Hearts lie over fire, or a gladiator who is hurt by it would never see them.
  const style = { layer: PIXEL_LAYER.pickup };
  if (player.health === 1) {
    const palette = isBlinkOn(context, HEARTBEAT_TICKS) ? HEART_PALETTES.full : HEART_PALETTES.beat;
    return drawSprite(context, context.sprites.get(LAST_HEART, palette), { x: player.x, y }, style);
  }
  const count = Math.min(player.maxHealth, MAX_SHOWN_HEARTS);
  const spacing = HEART_SPACING * unitsPerPixel;
  const first = clamp(
    player.x - (spacing * (count - 1)) / 2,
    spacing / 2,
    ARENA_SIZE.width - spacing * (count - 0.5),
  );
  for (let heart = 0; heart < count; heart++) {
    const palette = heart < player.health ? HEART_PALETTES.full : HEART_PALETTES.lost;
    drawSprite(
      context,
      context.sprites.get(HEART, palette),
      { x: first + heart * spacing, y },
      style,
    );
  }
}
