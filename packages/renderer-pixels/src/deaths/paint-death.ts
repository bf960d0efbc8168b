import { getActorSprite } from '../actors/actor-frame.ts';
import { hashNoise } from '../animation.ts';
import { drawSprite } from '../canvas/draw-sprite.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { TRANSPARENT } from '../canvas/picture.ts';
import type { VisualEffect } from '../effects/effect-state.ts';
import type { PixelPaintContext } from '../paint-context.ts';

/** Paints a killed champion. `age` runs from 0 to 1. */
export function paintDeath(
  context: PixelPaintContext,
  corpse: VisualEffect & { kind: 'corpse' },
  age: number,
): void {
  const sprite = getActorSprite(context, corpse.look, 3);
  drawSprite(
    context,
    context.sprites.get(sprite.animations.idle[0] ?? [], sprite.palette),
    corpse.at,
    {
      layer: PIXEL_LAYER.ally,
      shade: (color, x, y) => (hashNoise(x, y) < age ? TRANSPARENT : color),
    },
  );
}
