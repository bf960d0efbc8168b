import type { ArenaFrame, Rgb } from '@void-gladiator/protocol';
import { circle, forEachCapsulePixel } from '../canvas/capsule.ts';
import { setPixel } from '../canvas/draw.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import type { VisualEffectState } from '../effects/effect-state.ts';
import type { PixelPaintContext } from '../paint-context.ts';

export interface PlaceCache {
  /** The floor's usual colour, which things fade to. */
  ground: Rgb;
}

export const createPlaceCache = (): PlaceCache => ({ ground: 0x3a2c26 });

export function paintPlace(
  context: PixelPaintContext,
  { view }: ArenaFrame,
  effects: VisualEffectState,
): void {
  const { floor, picture, place } = context;
  picture.pixels.fill(effects.tick >= 0 ? 0x1a1626 : 0);
  for (let row = floor.top; row < floor.bottom; row++)
    picture.pixels.fill(
      place.ground,
      row * picture.width + floor.left,
      row * picture.width + floor.right,
    );
  for (const fixture of view.fixtures)
    forEachCapsulePixel(context, circle(fixture, fixture.radius), ({ index }) =>
      setPixel(
        context,
        index,
        0x575078,
        fixture.kind === 'pillar' ? PIXEL_LAYER.pillar : PIXEL_LAYER.floor,
      ),
    );
}
