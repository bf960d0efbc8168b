import type { Rgb } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';
import type { PixelPaintContext } from '../paint-context.ts';
import type { PixelLayer } from './layers.ts';
import { toPixelX, toPixelY } from './layout.ts';
import { TRANSPARENT, type Picture } from './picture.ts';

export interface SpriteStyle {
  layer: PixelLayer;
  mirrored?: boolean;
  /** Changes each solid pixel, or drops it by returning `TRANSPARENT`. x and y are the sprite's. */
  shade?: (color: Rgb, x: number, y: number) => Rgb;
}

/** Returns the top left pixel of a sprite that is centred on a point of the arena. */
export const spriteCorner = (context: PixelPaintContext, sprite: Picture, at: Vec): Vec => ({
  x: Math.round(toPixelX(context, at.x) - sprite.width / 2) + context.shakePixels,
  y: Math.round(toPixelY(context, at.y) - sprite.height / 2),
});

/** Draws a sprite centred on a point of the arena. It may overlap the walls. */
export function drawSprite(
  context: PixelPaintContext,
  sprite: Picture,
  at: Vec,
  { layer, mirrored, shade }: SpriteStyle,
): void {
  const { layers } = context;
  const { width, height, pixels } = context.picture;
  const { x: left, y: top } = spriteCorner(context, sprite, at);
  const endX = Math.min(sprite.width, width - left);
  const endY = Math.min(sprite.height, height - top);
  for (let y = Math.max(0, -top); y < endY; y++) {
    for (let x = Math.max(0, -left); x < endX; x++) {
      const own =
        sprite.pixels[y * sprite.width + (mirrored ? sprite.width - 1 - x : x)] ?? TRANSPARENT;
      const index = (top + y) * width + left + x;
      if (own === TRANSPARENT || (layers[index] ?? 0) > layer) continue;
      const color = shade ? shade(own, x, y) : own;
      if (color === TRANSPARENT) continue;
      pixels[index] = color;
      layers[index] = layer;
    }
  }
}
