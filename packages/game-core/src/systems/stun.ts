import { isChampion } from '@void-gladiator/content';
import type { Enemy, WorldState } from '../state/world.ts';
import { withdrawWarnings } from './zones.ts';

export const canBeHeld = (enemy: Enemy): boolean =>
  !isChampion(enemy.kind) && !enemy.link && enemy.wardedBy === null;

/** A stunned enemy is harmless, and starts its routine again, so that it warns again too. */
export function stun(world: WorldState, enemy: Enemy, ticks: number): void {
  if (!canBeHeld(enemy)) return;
  enemy.stunTicks = Math.max(enemy.stunTicks, ticks);
  enemy.step = enemy.stepTicks = 0;
  withdrawWarnings(world, enemy);
}
