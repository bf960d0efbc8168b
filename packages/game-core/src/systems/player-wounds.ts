import { BODY, FREEZE_TICKS } from '@void-gladiator/content';
import { distance, subtract } from '@void-gladiator/shared';
import { modeOf } from '../state/law.ts';
import { isCoop } from '../state/party.ts';
import { isStanding, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import type { Source, WorldState } from '../state/world.ts';
import type { Deed } from './deeds.ts';
import { isParrying } from './dash.ts';
import { setOff } from './effects.ts';
import { knockBack } from './enemy-movement.ts';
import { freeze } from './freeze.ts';
import { spend } from './shots.ts';

/** Every hit costs one health. */
export function hurtPlayer(state: RunState, player: Player, source: Source): Deed[] {
  if (player.safeTicks > 0 || isParrying(player) || !isStanding(player)) return [];
  const { id, x, y } = player;
  if (!modeOf(state).harmless) player.health--;
  player.safeTicks = BODY.safeTicks;
  state.wave.unhurt = false;
  // To a partner, a halt for someone else's wound would feel like lag.
  if (!isCoop(state.options)) freeze(state, FREEZE_TICKS.hurt);
  state.effects.events.push({ type: 'hurt', player: id, x, y, source: source.id });
  if (isStanding(player)) {
    makeRoom(state.world, player);
    setOff(state, player, 'hurt', player);
  } else {
    state.tally.killedBy = source.name;
    state.effects.events.push({ type: 'fall', player: id, x, y });
  }
  return [{ type: 'hurt', player }];
}

/** So that one mistake does not become three. */
function makeRoom(world: WorldState, player: Player): void {
  for (const enemy of world.enemies) {
    if (distance(enemy, player) < BODY.reliefRadius)
      knockBack(enemy, subtract(enemy, player), BODY.reliefPush);
  }
  for (const shot of world.shots) {
    if (shot.side === 'enemy' && distance(shot, player) < BODY.reliefRadius) spend(shot);
  }
}
