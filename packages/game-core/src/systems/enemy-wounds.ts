import { FREEZE_TICKS, isChampion } from '@void-gladiator/content';
import { playerAt, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import type { Enemy } from '../state/world.ts';
import type { Deed } from './deeds.ts';
import { setOff } from './effects.ts';
import { freeze } from './freeze.ts';
import { perTick } from './geometry.ts';
import { withdrawWarnings } from './zones.ts';

/** A blow, which shows as a flash. */
export function strikeEnemy(state: RunState, player: Player, enemy: Enemy, damage: number): Deed[] {
  state.effects.events.push({
    type: 'hit',
    x: enemy.x,
    y: enemy.y,
    enemy: enemy.id,
    look: enemy.kind,
  });
  return wound(state, player, enemy, damage);
}

export function landJolts(state: RunState): Deed[] {
  return state.world.jolts.splice(0).flatMap((jolt) => {
    const enemy = state.world.enemies.find(({ id, health }) => id === jolt.enemy && health > 0);
    return enemy
      ? strikeEnemy(state, playerAt(state.players, jolt.player), enemy, jolt.damage)
      : [];
  });
}

export function burnEnemies(state: RunState): Deed[] {
  return state.world.enemies.flatMap((enemy) => {
    const { burn } = enemy;
    if (!burn || enemy.health <= 0) return [];
    if (--burn.ticksLeft === 0) enemy.burn = null;
    return wound(state, playerAt(state.players, burn.player), enemy, perTick(burn.damagePerSecond));
  });
}

function wound(state: RunState, player: Player, enemy: Enemy, amount: number): Deed[] {
  const damage = Math.min(amount, enemy.health);
  enemy.health -= damage;
  const deeds: Deed[] = [{ type: 'wound', player, enemy, damage }];
  if (enemy.health > 0) return deeds;

  withdrawWarnings(state.world, enemy);
  setOff(state, player, 'kill', { x: enemy.x, y: enemy.y, facing: enemy.facing, enemy });
  if (isChampion(enemy.kind)) freeze(state, FREEZE_TICKS.championKill);
  return [...deeds, { type: 'kill', player, enemy }];
}
