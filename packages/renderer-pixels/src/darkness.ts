// Darkness hides the floor and the enemies' colours beyond the gladiators' sight. It never hides an
// enemy's shape, a shot or a warning.
import type { View } from '@void-gladiator/protocol';
import { distance, type Vec } from '@void-gladiator/shared';
import { PIXEL_LAYER } from './canvas/layers.ts';
import { toPixelX, toPixelY } from './canvas/layout.ts';
import type { PixelPaintContext } from './paint-context.ts';

export const isInDarkness = ({ sight, players }: View, at: Vec): boolean =>
  sight !== null && players.every((player) => distance(player, at) > sight);

/** Dims the floor beyond sight to a quarter. Call it before `applyLighting`, so that lights show. */
export function paintDarkness(context: PixelPaintContext, { sight, players }: View): void {
  if (sight === null) return;
  const { floor, layers, picture } = context;
  const reach = (sight * context.pixelsPerUnit) ** 2;
  const eyes = players.map(({ x, y }) => ({
    x: Math.floor(toPixelX(context, x)),
    y: Math.floor(toPixelY(context, y)),
  }));
  for (let row = floor.top; row < floor.bottom; row++) {
    for (let column = floor.left; column < floor.right; column++) {
      const index = row * picture.width + column;
      let isSeen = layers[index] !== PIXEL_LAYER.floor;
      for (const { x, y } of eyes)
        isSeen ||= (column - x) * (column - x) + (row - y) * (row - y) <= reach;
      if (!isSeen) picture.pixels[index] = ((picture.pixels[index] ?? 0) >> 2) & 0x3f3f3f;
    }
  }
}
