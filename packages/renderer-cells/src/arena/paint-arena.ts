import type { ArenaFrame, KeyLabels } from '@void-gladiator/protocol';
import {
  hasMastery,
  screenShakeOffset,
  type VisualEffectState,
} from '@void-gladiator/renderer-pixels';
import { paintHud } from '../hud/paint-hud.ts';
import { paintAlly } from './allies.ts';
import { clearBesideThreats, dimLightNearGladiators, keepFloorClear } from './clearings.ts';
import { paintCrowd } from './crowd.ts';
import { paintDarkness } from './darkness.ts';
import { dimArena } from './dim-arena.ts';
import { paintEnemies } from './enemies.ts';
import { paintArenaFloor } from './floor.ts';
import { paintGhost } from './ghost.ts';
import { paintGladiators } from './gladiator.ts';
import { paintLabels } from './labels.ts';
import { applyLighting } from './lighting.ts';
import { paintMasteries } from './masteries/paint-masteries.ts';
import { resetArenaPaintContext, type ArenaPaintContext } from './paint-context.ts';
import { paintEffects } from './paint-effects.ts';
import { paintPickup } from './pickups.ts';
import { paintPillarOrVent } from './pillars-and-vents.ts';
import { paintShots } from './shots/paint-shots.ts';
import { paintSpawnMarker } from './spawn-markers.ts';
import { paintWall } from './wall.ts';
import { paintFriendlyAreas } from './zones/friendly-areas.ts';
import { paintZone } from './zones/paint-zone.ts';

/** Paints one frame of a fight on a cleared canvas. `LAYER` decides what covers what. */
export function paintArena(
  context: ArenaPaintContext,
  frame: ArenaFrame,
  effects: VisualEffectState,
  keys: KeyLabels,
): void {
  const { view, showing } = frame;
  resetArenaPaintContext(context, view, showing === 'live' ? screenShakeOffset(effects) : 0);

  paintArenaFloor(context);
  paintWall(context, frame, effects);
  paintCrowd(context, view.hud.favour);
  for (const fixture of view.fixtures) paintPillarOrVent(context, fixture);
  keepFloorClear(context, view.players);
  for (const zone of view.zones) paintZone(context, zone);
  paintMasteries(context, frame);
  paintFriendlyAreas(context, view.zones);
  for (const marker of view.markers) paintSpawnMarker(context, marker);
  paintEffects(context, effects);
  paintLabels(context, effects);
  for (const pickup of view.pickups) paintPickup(context, pickup);
  for (const ally of view.allies ?? []) paintAlly(context, ally);
  paintEnemies(context, view, effects);
  paintShots(context, view);
  if (view.players.some(hasMastery)) clearBesideThreats(context);
  dimLightNearGladiators(context, view.players);
  paintGladiators(context, frame, effects);
  // Only truecolor has tints that are dim enough to show lighting behind a menu.
  if (showing === 'live' || context.canvas.colors === 'truecolor') applyLighting(context);
  paintDarkness(context, view);
  if (showing === 'live' && frame.ghost?.figure) paintGhost(context, view, frame.ghost.figure);

  if (showing !== 'backdrop') paintHud(context, frame, effects, keys);
  if (showing !== 'live') dimArena(context);
}
