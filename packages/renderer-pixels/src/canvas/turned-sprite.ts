import { turnsToVector, type Vec } from '@void-gladiator/shared';
import type { PixelPaintContext } from '../paint-context.ts';
import { floorPixelIndex } from './draw.ts';
import type { PixelLayer } from './layers.ts';
import { toPixelX, toPixelY } from './layout.ts';
import { pixelAt, TRANSPARENT, type Picture } from './picture.ts';
import { setLighterPixel } from './shades.ts';

/** Small sprites keep their shape best at a few angles. */
const DIRECTIONS = 16;

/** Draws a sprite centred on a point and turned about it, clipped to the floor. */
export function drawTurnedSprite(
  context: PixelPaintContext,
  sprite: Picture,
  at: Vec,
  turns: number,
  layer: PixelLayer,
): void {
  const ahead = turnsToVector(Math.round(turns * DIRECTIONS) / DIRECTIONS, 1);
  const x = Math.floor(toPixelX(context, at.x));
  const y = Math.floor(toPixelY(context, at.y));
  const middleX = sprite.width >> 1;
  const middleY = sprite.height >> 1;
  const reachX = Math.round(Math.abs(ahead.x) * middleX + Math.abs(ahead.y) * middleY);
  const reachY = Math.round(Math.abs(ahead.y) * middleX + Math.abs(ahead.x) * middleY);
  for (let down = -reachY; down <= reachY; down++) {
    for (let right = -reachX; right <= reachX; right++) {
      const color = pixelAt(
        sprite,
        middleX + Math.round(right * ahead.x + down * ahead.y),
        middleY + Math.round(down * ahead.x - right * ahead.y),
      );
      if (color !== TRANSPARENT)
        setLighterPixel(context, floorPixelIndex(context, x + right, y + down), color, layer);
    }
  }
}
