import { getEnemyKind, GUN } from '@void-gladiator/content';
import { distance, turnsBetween, turnsToward, type Vec } from '@void-gladiator/shared';
import { isEnemyActive, type ArenaState, type Enemy } from '../../state/entities.ts';
import { statsOf } from '../../state/loadout.ts';
import type { Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { isShieldedFrom } from '../enemies/shields-and-wards.ts';
import { predictPosition, findNearest, toPerTickRate } from '../physics/geometry.ts';
import { isPillarBetween } from '../physics/pillars.ts';
import { sightRangeOf } from './sight-range.ts';

const isInRange = (enemy: Enemy, gap: number, range: number): boolean =>
  isEnemyActive(enemy) && gap - getEnemyKind(enemy.kind).radius <= range;

/** Returns the nearest active enemy whose edge is within `range`, ignoring `excludedIds`. */
export const findNearestEnemy = (
  world: ArenaState,
  from: Vec,
  range: number,
  excludedIds: readonly number[] = [],
): Enemy | null =>
  findNearest(
    from,
    world.enemies,
    (enemy, gap) => isInRange(enemy, gap, range) && !excludedIds.includes(enemy.id),
  );

/**
 * Returns auto-fire's target: the nearest enemy in range that a shot can hurt, or failing that the
 * nearest in range.
 */
export function findAutoAimTarget(state: RunState, player: Player): Enemy | null {
  const range = Math.min(statsOf(player).range, sightRangeOf(state));
  const isVulnerable = (enemy: Enemy): boolean =>
    enemy.wardedBy === null &&
    !enemy.link &&
    !isShieldedFrom(enemy, turnsToward(enemy, player)) &&
    !isPillarBetween(state, player, enemy);
  const vulnerable = findNearest(
    player,
    state.world.enemies,
    (enemy, gap) => isInRange(enemy, gap, range) && isVulnerable(enemy),
  );
  return vulnerable ?? findNearestEnemy(state.world, player, range);
}

/** Returns the angle at which the player aims with keys or the mouse, or `null` if not aiming. */
export function manualAimTurns(player: Player): number | null {
  const { aim } = player.intent;
  if (!aim) return null;
  return 'turns' in aim ? aim.turns : turnsToward(player, aim.point);
}

/** Returns the angle at which a shot would hit an enemy that keeps its current velocity. */
export function interceptAimTurns(player: Player, enemy: Enemy): number {
  const flightTicks = distance(player, enemy) / toPerTickRate(statsOf(player).shotUnitsPerSecond);
  return turnsToward(player, predictPosition(enemy, flightTicks));
}

/**
 * Aim assist: eight key directions are too coarse to hit with, so the angle snaps to the nearest
 * enemy close to the line of fire.
 */
export function snapAimToEnemy(
  world: ArenaState,
  player: Player,
  turns: number,
  range: number,
): number {
  const target = findNearest(
    player,
    world.enemies,
    (enemy, gap) =>
      isEnemyActive(enemy) &&
      gap <= range &&
      Math.abs(turnsBetween(turns, turnsToward(player, enemy))) <= GUN.snapTurns,
  );
  return target ? interceptAimTurns(player, target) : turns;
}
