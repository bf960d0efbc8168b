// Enemy defences. A shield blocks shots from the front. A ward is cast by one enemy, and makes its
// neighbours invulnerable.
import { getEnemyKind } from '@void-gladiator/content';
import { hypot, turnsBetween } from '@void-gladiator/shared';
import type { Enemy, ArenaState } from '../../state/entities.ts';
import { findNearest } from '../physics/geometry.ts';

/**
 * Whether an enemy's shield blocks a shot. `fromTurns` is the direction from the enemy to the
 * shooter.
 */
export function isShieldedFrom(enemy: Enemy, fromTurns: number): boolean {
  const { shieldTurns = 0 } = getEnemyKind(enemy.kind);
  return enemy.stunTicks === 0 && Math.abs(turnsBetween(enemy.facing, fromTurns)) < shieldTurns;
}

/**
 * Ward casters, elites, bosses and tail segments cannot be made invulnerable by a ward, so some
 * enemy can always be hurt.
 */
function canBeWarded(enemy: Enemy): boolean {
  if (enemy.link || enemy.wardedBy !== null) return false;
  const { ward, rank } = getEnemyKind(enemy.kind);
  return !ward && rank === 'common';
}

/** Recomputes `wardedBy`: each ward caster protects the nearest enemies within its range. */
export function assignWards({ enemies }: ArenaState): void {
  for (const enemy of enemies) enemy.wardedBy = null;
  for (const warder of enemies) {
    const { ward } = getEnemyKind(warder.kind);
    if (!ward || warder.entranceTicks > 0 || warder.stunTicks > 0) continue;
    const near = enemies.filter(
      (enemy) => hypot(warder.x - enemy.x, warder.y - enemy.y) <= ward.range && canBeWarded(enemy),
    );
    for (let count = 0; count < ward.count; count++) {
      const next = findNearest(warder, near, ({ wardedBy }) => wardedBy === null);
      if (next) next.wardedBy = warder.id;
    }
  }
}
