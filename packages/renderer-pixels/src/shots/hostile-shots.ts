import type { PixelSprite, ShotView, View } from '@void-gladiator/protocol';
import { findById, withLength } from '@void-gladiator/shared';
import { decorativeAnimationTick, frameAt } from '../animation.ts';
import { circle, forEachCapsulePixel } from '../canvas/capsule.ts';
import { drawSprite } from '../canvas/draw-sprite.ts';
import { forEachLinePixel, setPixel } from '../canvas/draw.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { addGlow, fadeToGround } from '../canvas/lighting.ts';
import type { PixelPaintContext } from '../paint-context.ts';

const FRAME_TICKS = 5;
const GLOW_UNITS = 2.1;
const UNKNOWN_SHOT = { color: 0xffaa2b, trail: 0 };
/** A dark brown outline keeps a shot clear of what it flies over, and still warm. */
const SHOT_OUTLINE_COLOR = 0x401a06;

export function paintHostileShots(context: PixelPaintContext, { shots }: View): void {
  for (const shot of shots) {
    if (!shot.hostile) continue;
    const { color, trail } = findById(context.looks.shots, shot.look) ?? UNKNOWN_SHOT;
    if (trail > 0) {
      const back = withLength({ x: shot.vx, y: shot.vy }, trail);
      forEachLinePixel(context, shot, { x: shot.x - back.x, y: shot.y - back.y }, (index, share) =>
        setPixel(context, index, fadeToGround(context, color, 1 - share), PIXEL_LAYER.hazard),
      );
    }
    addGlow(context, shot, { radiusUnits: GLOW_UNITS, color, level: 2 });
    const sprite = findById(context.art.shots, shot.look);
    if (sprite && context.spriteScale >= 1) paintShotSprite(context, shot, sprite);
    else {
      const disc = circle(shot, Math.max(shot.radius, 1 / context.pixelsPerUnit));
      forEachCapsulePixel(context, disc, ({ index }) =>
        setPixel(context, index, color, PIXEL_LAYER.hostileShot),
      );
    }
  }
}

function paintShotSprite(
  context: PixelPaintContext,
  shot: ShotView,
  { frames, palette }: PixelSprite,
): void {
  const rows = frameAt(frames, decorativeAnimationTick(context) / FRAME_TICKS);
  // The outline is a layer lower, so that it never covers a neighbouring shot.
  drawSprite(context, context.sprites.get(rows, palette, SHOT_OUTLINE_COLOR), shot, {
    layer: PIXEL_LAYER.enemy,
  });
  drawSprite(context, context.sprites.get(rows, palette, null), shot, {
    layer: PIXEL_LAYER.hostileShot,
  });
}
