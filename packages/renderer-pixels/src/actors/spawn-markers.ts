import type { SpawnMarkerView } from '@void-gladiator/protocol';
import { offsetPoint } from '@void-gladiator/shared';
import { circle, forEachCapsulePixel } from '../canvas/capsule.ts';
import { OUTLINE_COLOR } from '../canvas/compile-sprite.ts';
import { drawLine, drawRing, setPixel } from '../canvas/draw.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { fadeToGround } from '../canvas/lighting.ts';
import type { PixelPaintContext } from '../paint-context.ts';
import { getActorSprite } from './actor-frame.ts';

/** Paints a hole that opens where an enemy is about to spawn, and four marks that close in on it. */
export function paintSpawnMarker(context: PixelPaintContext, marker: SpawnMarkerView): void {
  const { color } = getActorSprite(context, marker.look, 1);
  const brush = {
    color: fadeToGround(context, color, 0.4 + marker.progress / 2),
    layer: PIXEL_LAYER.hazard,
  };
  const radius = 0.6 + marker.progress;
  forEachCapsulePixel(context, circle(marker, radius), ({ index }) =>
    setPixel(context, index, OUTLINE_COLOR, brush.layer),
  );
  drawRing(context, marker, radius, brush);
  const gap = radius + 2 * (1 - marker.progress) + 0.6;
  for (const turns of [1 / 8, 3 / 8, 5 / 8, 7 / 8])
    drawLine(
      context,
      offsetPoint(marker, turns, gap),
      offsetPoint(marker, turns, gap + 0.8),
      brush,
    );
}
