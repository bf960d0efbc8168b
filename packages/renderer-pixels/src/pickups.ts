import { ARENA_SIZE, type PickupView } from '@void-gladiator/protocol';
import { findById, type Vec } from '@void-gladiator/shared';
import {
  allowsDecorativeMotion,
  decorativeAnimationTick,
  frameAt,
  hashNoise,
  isBlinkOn,
} from './animation.ts';
import { circle, forEachCapsulePixel } from './canvas/capsule.ts';
import { drawSprite } from './canvas/draw-sprite.ts';
import { setPixel } from './canvas/draw.ts';
import { PIXEL_LAYER } from './canvas/layers.ts';
import { toPixelX, toPixelY } from './canvas/layout.ts';
import { addGlow, addShadow, fadeToGround } from './canvas/lighting.ts';
import type { VisualEffectState } from './effects/effect-state.ts';
import type { PixelPaintContext } from './paint-context.ts';

const FRAME_TICKS = 5;
const EXPIRING_BLINK_TICKS = 5;
/** A coin's flight from the stands. It starts `behindUnits` past the wall, and off to one side. */
const THROW = { ticks: 9, behindUnits: 2.5, asideUnits: 10, heightUnits: 5 };

export function paintPickup(
  context: PixelPaintContext,
  pickup: PickupView,
  effects: VisualEffectState,
): void {
  const look = findById(context.looks.icons, pickup.look);
  if (look === undefined) return;
  const layer = look.minor ? PIXEL_LAYER.ally : PIXEL_LAYER.pickup;
  const isDimmed = pickup.expiring && isBlinkOn(context, EXPIRING_BLINK_TICKS);
  if (!look.minor && !isDimmed)
    addGlow(context, pickup, { radiusUnits: 4, color: look.color, level: 3 });
  const art = findById(context.art.pickups, pickup.look);
  if (!art)
    return forEachCapsulePixel(context, circle(pickup, 1), ({ index }) =>
      setPixel(context, index, look.color, layer),
    );
  const rows = frameAt(art.frames, decorativeAnimationTick(context) / FRAME_TICKS + pickup.id);
  const sprite = context.sprites.get(rows, art.palette);
  const foot = {
    x: toPixelX(context, pickup.x),
    y: toPixelY(context, pickup.y) + sprite.height / 2,
  };
  addShadow(context, foot, sprite.width / 2);
  drawSprite(context, sprite, look.minor ? thrownPosition(context, pickup, effects) : pickup, {
    layer,
    shade: isDimmed ? (color) => fadeToGround(context, color, 0.5) : undefined,
  });
}

/** Returns where a coin is drawn: on an arc from the nearer stands while it is new. */
function thrownPosition(
  context: PixelPaintContext,
  coin: PickupView,
  { tracks }: VisualEffectState,
): Vec {
  const firstTick = tracks.get(coin.id)?.firstTick ?? -Infinity;
  // After a seek in a replay every track is new, and the coins were already lying there.
  const [oldest] = tracks.values();
  const left = Math.min(1, 1 - (context.tick - firstTick) / THROW.ticks);
  if (left <= 0 || firstTick === oldest?.firstTick || !allowsDecorativeMotion(context)) return coin;
  const isFarHalf = coin.y < ARENA_SIZE.height / 2;
  const fromY = isFarHalf ? -THROW.behindUnits : ARENA_SIZE.height + THROW.behindUnits;
  const height = 4 * left * (1 - left) * THROW.heightUnits;
  return {
    x: coin.x + (2 * hashNoise(coin.id, 0) - 1) * THROW.asideUnits * left,
    y: coin.y + (fromY - coin.y) * left - height,
  };
}
