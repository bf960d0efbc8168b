import type { ArenaFrame, KeyLabels, View } from '@void-gladiator/protocol';
import { partyColor } from '../canvas/party-colors.ts';
import { isActive, shakeColumnsOf, type Effects } from '../effects/effects.ts';
import { paintEffects } from '../effects/paint-effects.ts';
import { paintBanner } from '../hud/banner.ts';
import { paintHud } from '../hud/paint-hud.ts';
import { paintCrowd, paintWall, type WallMood } from './border.ts';
import { paintDarkness } from './darkness.ts';
import { dimStage } from './dim.ts';
import { paintEnemies, paintMarker } from './enemies.ts';
import { paintFixture } from './fixtures.ts';
import { paintFloor } from './floor.ts';
import { paintGladiator } from './gladiator.ts';
import { shineLight } from './light.ts';
import { paintPickup } from './pickups.ts';
import { paintShot } from './shots.ts';
import { isLively, resetStage, type Stage } from './stage.ts';
import { paintZone } from './zones.ts';

/** One frame of a fight, on a cleared canvas. What covers what is settled by `LAYER`. */
export function paintArena(
  stage: Stage,
  frame: ArenaFrame,
  effects: Effects,
  keys: KeyLabels,
): void {
  const { view, localPlayer, showing } = frame;
  resetStage(stage, view, showing === 'live' ? shakeColumnsOf(effects) : 0);

  paintFloor(stage);
  paintWall(stage, wallMoodOf(stage, view, effects));
  paintCrowd(stage, view.hud.favour);
  for (const fixture of view.fixtures) paintFixture(stage, fixture);
  for (const zone of view.zones) paintZone(stage, zone);
  for (const marker of view.markers) paintMarker(stage, marker);
  paintEffects(stage, effects);
  for (const pickup of view.pickups) paintPickup(stage, pickup);
  paintEnemies(stage, view, effects);
  for (const shot of view.shots) paintShot(stage, shot);
  paintPlayers(stage, view, localPlayer);
  if (showing === 'live' && view.hud.banner)
    paintBanner(stage, view.hud.banner, view.fixtures, keys);
  // A palette has no tints dim enough to lie behind a menu.
  if (showing === 'live' || stage.canvas.colors === 'truecolor') shineLight(stage);
  paintDarkness(stage, view);

  if (showing !== 'backdrop') paintHud(stage, frame, effects, keys);
  if (showing !== 'live') dimStage(stage);
}

function wallMoodOf(stage: Stage, view: View, effects: Effects): WallMood {
  if (view.stilled) return 'stilled';
  return isLively(stage) && isActive(effects, 'alarm') ? 'alarmed' : 'calm';
}

/** The local gladiator comes last, so that no ally hides them. */
function paintPlayers(stage: Stage, { players }: View, localPlayer: number | null): void {
  const paint = (seat: number, core: string): void => {
    const player = players[seat];
    const color = players.length > 1 ? partyColor(seat) : null;
    if (player) paintGladiator(stage, player, { core, color });
  };
  for (const seat of players.keys()) if (seat !== localPlayer) paint(seat, String(seat + 1));
  if (localPlayer !== null) paint(localPlayer, '@');
}
