import { getEnemyKind, GUN } from '@void-gladiator/content';
import {
  distance,
  randomFraction,
  turnsBetween,
  turnsToward,
  type Vec,
} from '@void-gladiator/shared';
import { isEnemyActive, type ArenaState, type Enemy } from '../../state/entities.ts';
import { statsOf } from '../../state/loadout.ts';
import type { MovingPlayer, Player } from '../../state/player.ts';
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
export function findAutoAimTarget(
  state: RunState,
  player: Player,
  from: Vec = player,
): Enemy | null {
  const range = Math.min(statsOf(player).range, sightRangeOf(state));
  const isVulnerable = (enemy: Enemy): boolean =>
    canBeTargeted(enemy) &&
    !isShieldedFrom(enemy, turnsToward(enemy, from)) &&
    !isPillarBetween(state, from, enemy);
  const vulnerable = findNearest(
    from,
    state.world.enemies,
    (enemy, gap) => isInRange(enemy, gap, range) && isVulnerable(enemy),
  );
  return vulnerable ?? findNearestEnemy(state.world, from, range);
}

/** Whether an enemy takes full damage: it is active, not made invulnerable, and no tail segment. */
export const canBeTargeted = (enemy: Enemy): boolean =>
  isEnemyActive(enemy) && enemy.wardedBy === null && !enemy.tailLink;

/** Returns up to `count` different enemies, chosen at random among those that can be hurt. */
export function pickRandomTargets({ world, random }: RunState, count: number): Enemy[] {
  const candidates = world.enemies.filter(canBeTargeted);
  const targets: Enemy[] = [];
  while (targets.length < count && candidates.length > 0)
    targets.push(
      ...candidates.splice(Math.floor(randomFraction(random.combat) * candidates.length), 1),
    );
  return targets;
}

/** Returns the angle at which the player aims with keys or the mouse, or `null` if not aiming. */
export function manualAimTurns(player: MovingPlayer): number | null {
  const { aim } = player.intent;
  if (!aim) return null;
  return 'turns' in aim ? aim.turns : turnsToward(player, aim.point);
}

/** Returns the angle at which a shot would hit an enemy that keeps its current velocity. */
export function interceptAimTurns(player: Player, enemy: Enemy, from: Vec = player): number {
  const flightTicks = distance(from, enemy) / toPerTickRate(statsOf(player).shotUnitsPerSecond);
  return turnsToward(from, predictPosition(enemy, flightTicks));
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
