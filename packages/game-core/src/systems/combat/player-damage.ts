import { PLAYER_BODY, HIT_STOP_TICKS } from '@void-gladiator/content';
import { distance, subtract } from '@void-gladiator/shared';
import { isCoop } from '../../state/coop.ts';
import type { DamageSource, ArenaState } from '../../state/entities.ts';
import { gameModeOf } from '../../state/mode-and-wave.ts';
import { isAliveAndPresent, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { knockBack } from '../enemies/movement.ts';
import { isParrying } from '../player/dash.ts';
import type { CombatEvent } from './combat-event.ts';
import { startHitStop } from './hit-stop.ts';
import { markShotSpent } from './shots.ts';
import { runTriggers } from './triggers.ts';

/** Takes one health from a player, unless the player is invulnerable or parrying. */
export function hurtPlayer(state: RunState, player: Player, source: DamageSource): CombatEvent[] {
  if (player.invulnerableTicks > 0 || isParrying(player) || !isAliveAndPresent(player)) return [];
  const { id, x, y } = player;
  if (player.hasBarrier) return absorbHit(state, player);
  if (!gameModeOf(state).harmless) player.health--;
  player.invulnerableTicks = PLAYER_BODY.invulnerableTicks;
  state.wave.unhurt = false;
  // Co-op has no hit-stop here, because a freeze for a partner's hit would feel like network lag.
  if (!isCoop(state.options)) startHitStop(state, HIT_STOP_TICKS.hurt);
  state.effects.events.push({ type: 'hurt', player: id, x, y, source: source.id });
  if (isAliveAndPresent(player)) {
    clearSpaceAround(state.world, player);
    runTriggers(state, player, 'hurt', player);
  } else {
    state.tally.killedBy = source.name;
    state.effects.events.push({ type: 'fall', player: id, x, y });
  }
  return [{ type: 'hurt', player }];
}

/** A hit on a barrier costs the barrier, but no health, Favour or bonus. */
function absorbHit({ world, effects }: RunState, player: Player): CombatEvent[] {
  player.hasBarrier = false;
  player.invulnerableTicks = PLAYER_BODY.invulnerableTicks;
  clearSpaceAround(world, player);
  effects.events.push({ type: 'block', player: player.id, x: player.x, y: player.y });
  return [];
}

/** Knocks back nearby enemies and removes nearby shots, so that one hit does not lead to more. */
function clearSpaceAround(world: ArenaState, player: Player): void {
  for (const enemy of world.enemies) {
    if (distance(enemy, player) < PLAYER_BODY.hurtClearRadius)
      knockBack(enemy, subtract(enemy, player), PLAYER_BODY.hurtKnockback);
  }
  for (const shot of world.shots) {
    if (shot.side === 'enemy' && distance(shot, player) < PLAYER_BODY.hurtClearRadius)
      markShotSpent(shot);
  }
}
