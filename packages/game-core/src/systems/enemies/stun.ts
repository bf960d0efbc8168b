import { isEliteOrBoss } from '@void-gladiator/content';
import type { Enemy, ArenaState } from '../../state/entities.ts';
import { removeWarningZones } from '../combat/zones.ts';

export const canBeStunned = (enemy: Enemy): boolean =>
  !isEliteOrBoss(enemy.kind) && !enemy.tailLink && enemy.wardedBy === null;

/**
 * A stunned enemy is harmless. Its AI restarts from the first step, so it warns again before it
 * attacks.
 */
export function stunEnemy(world: ArenaState, enemy: Enemy, ticks: number): void {
  if (!canBeStunned(enemy)) return;
  enemy.stunTicks = Math.max(enemy.stunTicks, ticks);
  enemy.step = enemy.stepTicks = 0;
  removeWarningZones(world, enemy);
}
