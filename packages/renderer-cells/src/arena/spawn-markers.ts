import type { SpawnMarkerView } from '@void-gladiator/protocol';
import { toColumn, toRow } from './coordinates.ts';
import { drawDottedRing } from './draw-dots.ts';
import { drawGlyph } from './draw-glyphs.ts';
import { LAYER } from './layers.ts';
import { fadeToFloorColor } from './lighting.ts';
import type { ArenaPaintContext } from './paint-context.ts';
import { getActorLook } from './sprite.ts';

/** Paints a cross where an enemy is about to spawn, and a ring that shrinks towards it. */
export function paintSpawnMarker(context: ArenaPaintContext, marker: SpawnMarkerView): void {
  const look = getActorLook(context, marker.look);
  const color = look.markColor ?? look.color;
  const ring = {
    color: fadeToFloorColor(context, color, marker.progress * 0.7),
    layer: LAYER.particle,
  };
  if (context.effects === 'full')
    drawDottedRing(context, marker, 1.2 + 2.4 * (1 - marker.progress), 3, ring);
  const cross = {
    color: fadeToFloorColor(context, color, 0.5 + marker.progress / 2),
    layer: LAYER.hazard,
  };
  drawGlyph(context, toColumn(context, marker.x), toRow(context, marker.y), '╳', cross);
}
