import type { ArenaFrame } from '@void-gladiator/protocol';
import { paintAlly } from './actors/allies.ts';
import { paintEnemies } from './actors/enemies.ts';
import { paintGhost } from './actors/ghost.ts';
import { paintGladiators } from './actors/gladiator.ts';
import { paintSpawnMarker } from './actors/spawn-markers.ts';
import { applyLighting } from './canvas/lighting.ts';
import { paintDarkness } from './darkness.ts';
import type { VisualEffectState } from './effects/effect-state.ts';
import { paintEffects } from './effects/paint-effects.ts';
import { paintMasteries } from './masteries/paint-masteries.ts';
import { resetPixelPaintContext, type PixelPaintContext } from './paint-context.ts';
import { paintPickup } from './pickups.ts';
import { paintPlace } from './place/paint-place.ts';
import { paintFriendlyShots } from './shots/friendly-shots.ts';
import { paintHostileShots } from './shots/hostile-shots.ts';
import { paintFriendlyZones } from './zones/friendly-zones.ts';
import { paintHostileZone } from './zones/hostile-zones.ts';

/** Paints one moment of a fight into `context.picture`. `PIXEL_LAYER` decides what covers what. */
export function paintPixelArena(
  context: PixelPaintContext,
  frame: ArenaFrame,
  effects: VisualEffectState,
): void {
  const { view } = frame;
  resetPixelPaintContext(context, frame, effects);

  paintPlace(context, frame, effects);
  paintEffects(context, effects);
  paintMasteries(context, frame);
  paintFriendlyZones(context, view);
  paintFriendlyShots(context, view);
  for (const ally of view.allies ?? []) paintAlly(context, ally, effects);
  for (const pickup of view.pickups) paintPickup(context, pickup, effects);

  for (const marker of view.markers) paintSpawnMarker(context, marker);
  for (const zone of view.zones) if (zone.hostile) paintHostileZone(context, zone);
  paintEnemies(context, view, effects);
  paintGladiators(context, frame, effects);
  paintHostileShots(context, view);
  if (frame.ghost?.figure) paintGhost(context, frame.ghost.figure);

  paintDarkness(context, view);
  applyLighting(context);
}
