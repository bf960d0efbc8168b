import type { View } from '@void-gladiator/protocol';
import { drawRing } from '../canvas/draw.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { SIGNAL_COLORS } from '../canvas/signal-colors.ts';
import type { PixelPaintContext } from '../paint-context.ts';

export function paintFriendlyZones(context: PixelPaintContext, { zones }: View): void {
  for (const zone of zones) {
    if (zone.hostile) continue;
    const color = context.looks.zones[zone.look]?.color ?? SIGNAL_COLORS.player;
    drawRing(context, zone, zone.radius, { color, layer: PIXEL_LAYER.friendlyZone });
  }
}
