import type { SpawnMarkerView } from '@void-gladiator/protocol';
import { circle, forEachCapsulePixel } from '../canvas/capsule.ts';
import { OUTLINE_COLOR } from '../canvas/compile-sprite.ts';
import { drawPoint, setPixel } from '../canvas/draw.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { fadeToGround } from '../canvas/lighting.ts';
import type { PixelPaintContext } from '../paint-context.ts';
import { getActorSprite } from './actor-frame.ts';

const HOLE_UNITS = { from: 1.2, to: 2.2 };
/** From this progress on, the enemy's eyes show in the hole. */
const EYES_PROGRESS = 0.3;

/** Paints a hole that opens where an enemy is about to spawn. The holes of a group join into one. */
export function paintSpawnMarker(context: PixelPaintContext, marker: SpawnMarkerView): void {
  const { color } = getActorSprite(context, marker.look, 1);
  const rim = fadeToGround(context, color, 0.5 + marker.progress / 4);
  const pixel = 1 / context.pixelsPerUnit;
  const radius = HOLE_UNITS.from + (HOLE_UNITS.to - HOLE_UNITS.from) * marker.progress;
  forEachCapsulePixel(context, circle(marker, radius), ({ index, distance }) => {
    if (distance > radius - pixel) setPixel(context, index, rim, PIXEL_LAYER.status);
    else setPixel(context, index, OUTLINE_COLOR, PIXEL_LAYER.hazard);
  });
  if (marker.progress < EYES_PROGRESS) return;
  for (const side of [-pixel, pixel])
    drawPoint(context, marker.x + side, marker.y, { color, layer: PIXEL_LAYER.flames });
}
