import type { View } from '@void-gladiator/protocol';
import { drawLine } from '../canvas/draw.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { SIGNAL_COLORS } from '../canvas/signal-colors.ts';
import type { PixelPaintContext } from '../paint-context.ts';

export function paintFriendlyShots(context: PixelPaintContext, { shots }: View): void {
  for (const shot of shots) {
    if (shot.hostile) continue;
    const color = context.looks.shots[shot.look]?.color ?? SIGNAL_COLORS.player;
    drawLine(
      context,
      shot,
      { x: shot.x - shot.vx, y: shot.y - shot.vy },
      { color, layer: PIXEL_LAYER.friendlyShot },
    );
  }
}
