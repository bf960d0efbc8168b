import { COINS, getEnemyKind, isEliteOrBoss, type PerkCondition } from '@void-gladiator/content';
import { distance } from '@void-gladiator/shared';
import type { Enemy } from '../../state/entities.ts';
import type { Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { favourLevel } from './favour.ts';

export const isEnemyClose = (player: Player, enemy: Enemy): boolean =>
  distance(player, enemy) - getEnemyKind(enemy.kind).radius <= COINS.closeRange;

/** Whether the condition of a trigger or a damage bonus holds. `enemy` is the event's, if any. */
export function doesConditionHold(
  state: RunState,
  player: Player,
  condition: PerkCondition,
  enemy: Enemy | undefined,
): boolean {
  switch (condition.type) {
    case 'enemy_burning':
      return !!enemy && enemy.burns.length > 0;
    case 'enemy_stunned':
      return !!enemy && enemy.stunTicks > 0;
    case 'enemy_unhurt':
      return !!enemy && enemy.health === enemy.maxHealth;
    case 'enemy_close':
      return !!enemy && isEnemyClose(player, enemy);
    case 'enemy_weak':
      return (
        !!enemy && !isEliteOrBoss(enemy.kind) && enemy.health <= enemy.maxHealth * condition.share
      );
    case 'favour':
      return favourLevel(state.favour) >= condition.minLevel;
    case 'coins':
      return player.shop.coins >= condition.min;
    case 'moving':
      return player.stillTicks === 0;
    case 'parried':
      return (
        player.lastParryTick !== null &&
        state.world.ticks - player.lastParryTick <= condition.withinTicks
      );
    case 'wave_unhurt':
      return state.wave.unhurt;
  }
}
