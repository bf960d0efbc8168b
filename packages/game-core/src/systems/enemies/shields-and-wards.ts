// Enemy defences. A shield blocks shots from the front. A ward is cast by one enemy, and makes its
// neighbours, or the boss that it is a part of, invulnerable.
import { getEnemyKind, type WardSpec } from '@void-gladiator/content';
import { hypot, turnsBetween } from '@void-gladiator/shared';
import type { Enemy } from '../../state/entities.ts';
import { activeModifiers } from '../../state/modifiers.ts';
import type { RunState } from '../../state/run-state.ts';
import { findNearest } from '../physics/geometry.ts';
import { findOwner } from './find-owner.ts';

/**
 * Whether an enemy's shield blocks a shot. `fromTurns` is the direction from the enemy to the
 * shooter.
 */
export function isShieldedFrom(enemy: Enemy, fromTurns: number): boolean {
  const { shieldTurns = 0 } = getEnemyKind(enemy.kind);
  return enemy.stunTicks === 0 && Math.abs(turnsBetween(enemy.facing, fromTurns)) < shieldTurns;
}

const wardOf = (state: RunState, { kind }: Enemy): WardSpec | undefined =>
  getEnemyKind(kind).ward ?? activeModifiers(state).wards[kind];

/**
 * Ward casters, elites, bosses and tail segments cannot be made invulnerable by a ward, so some
 * enemy can always be hurt.
 */
function canBeWarded(state: RunState, enemy: Enemy): boolean {
  if (enemy.tailLink || enemy.wardedBy !== null) return false;
  const { rank, protectsOwner } = getEnemyKind(enemy.kind);
  return rank === 'common' && !protectsOwner && !wardOf(state, enemy);
}

/** Recomputes `wardedBy`: each ward caster protects the nearest enemies within its range. */
export function assignWards(state: RunState): void {
  const { enemies } = state.world;
  for (const enemy of enemies) enemy.wardedBy = null;
  for (const warder of enemies) {
    const owner = getEnemyKind(warder.kind).protectsOwner && findOwner(state.world, warder);
    if (owner) owner.wardedBy = warder.id;
    const ward = wardOf(state, warder);
    if (!ward || warder.entranceTicks > 0 || warder.stunTicks > 0) continue;
    const near = enemies.filter(
      (enemy) =>
        hypot(warder.x - enemy.x, warder.y - enemy.y) <= ward.range && canBeWarded(state, enemy),
    );
    for (let count = 0; count < ward.count; count++) {
      const next = findNearest(warder, near, ({ wardedBy }) => wardedBy === null);
      if (next) next.wardedBy = warder.id;
    }
  }
}
