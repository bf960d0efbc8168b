import type { PickupView } from '@void-gladiator/protocol';
import { decorativeAnimationTick, isBlinkOn } from './animation.ts';
import { circle, forEachCapsulePixel } from './canvas/capsule.ts';
import { drawSprite } from './canvas/draw-sprite.ts';
import { setPixel } from './canvas/draw.ts';
import { PIXEL_LAYER } from './canvas/layers.ts';
import { addGlow, fadeToGround } from './canvas/lighting.ts';
import type { PixelPaintContext } from './paint-context.ts';

const FRAME_TICKS = 5;
const EXPIRING_BLINK_TICKS = 5;

export function paintPickup(context: PixelPaintContext, pickup: PickupView): void {
  const look = context.looks.icons[pickup.look];
  if (look === undefined) return;
  const layer = look.minor ? PIXEL_LAYER.ally : PIXEL_LAYER.pickup;
  const isDimmed = pickup.expiring && isBlinkOn(context, EXPIRING_BLINK_TICKS);
  if (!look.minor && !isDimmed)
    addGlow(context, pickup, { radiusUnits: 4, color: look.color, level: 3 });
  const { frames = [], palette = {} } = context.art.pickups[pickup.look] ?? {};
  const rows =
    frames[Math.floor(decorativeAnimationTick(context) / FRAME_TICKS + pickup.id) % frames.length];
  if (!rows)
    return forEachCapsulePixel(context, circle(pickup, 1), ({ index }) =>
      setPixel(context, index, look.color, layer),
    );
  drawSprite(context, context.sprites.get(rows, palette), pickup, {
    layer,
    shade: isDimmed ? (color) => fadeToGround(context, color, 0.5) : undefined,
  });
}
