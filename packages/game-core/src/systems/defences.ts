// What stands between a shot and an enemy's health: a shield, or another enemy's ward.
import { enemyKind } from '@void-gladiator/content';
import { distance, turnsBetween } from '@void-gladiator/shared';
import type { Enemy, WorldState } from '../state/world.ts';
import { nearest } from './geometry.ts';

/** `fromTurns` is the direction, seen from the enemy, that the blow comes from. */
export function isShieldedFrom(enemy: Enemy, fromTurns: number): boolean {
  const { shieldTurns = 0 } = enemyKind(enemy.kind);
  return enemy.stunTicks === 0 && Math.abs(turnsBetween(enemy.facing, fromTurns)) < shieldTurns;
}

/** Warders, champions and pieces cannot be warded, so something can always be hurt. */
function canBeWarded(enemy: Enemy): boolean {
  if (enemy.link || enemy.wardedBy !== null) return false;
  const { ward, rank } = enemyKind(enemy.kind);
  return !ward && rank === 'common';
}

export function castWards({ enemies }: WorldState): void {
  for (const enemy of enemies) enemy.wardedBy = null;
  for (const warder of enemies) {
    const { ward } = enemyKind(warder.kind);
    if (!ward || warder.entranceTicks > 0 || warder.stunTicks > 0) continue;
    const near = enemies.filter(
      (enemy) => distance(warder, enemy) <= ward.range && canBeWarded(enemy),
    );
    for (let count = 0; count < ward.count; count++) {
      const next = nearest(warder, near, ({ wardedBy }) => wardedBy === null);
      if (next) next.wardedBy = warder.id;
    }
  }
}
