import { enemyKind, GUN } from '@void-gladiator/content';
import { distance, turnsBetween, turnsToward, type Vec } from '@void-gladiator/shared';
import { statsOf } from '../state/loadout.ts';
import type { Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import type { Enemy, WorldState } from '../state/world.ts';
import { isShieldedFrom } from './defences.ts';
import { ahead, nearest, perTick } from './geometry.ts';
import { isPillarBetween } from './pillars.ts';
import { sightOf } from './sight.ts';

export const isInPlay = (enemy: Enemy): boolean => enemy.entranceTicks === 0 && enemy.health > 0;

const isInRange = (enemy: Enemy, gap: number, range: number): boolean =>
  isInPlay(enemy) && gap - enemyKind(enemy.kind).radius <= range;

/** The nearest enemy whose edge is within `range`, other than those passed over. */
export const nearestEnemy = (
  world: WorldState,
  from: Vec,
  range: number,
  passedOver: readonly number[] = [],
): Enemy | null =>
  nearest(
    from,
    world.enemies,
    (enemy, gap) => isInRange(enemy, gap, range) && !passedOver.includes(enemy.id),
  );

/** What the gun picks by itself: the nearest enemy that it can hurt, or else the nearest. */
export function autoTarget(state: RunState, player: Player): Enemy | null {
  const range = Math.min(statsOf(player).range, sightOf(state));
  const isOpen = (enemy: Enemy): boolean =>
    enemy.wardedBy === null &&
    !enemy.link &&
    !isShieldedFrom(enemy, turnsToward(enemy, player)) &&
    !isPillarBetween(state, player, enemy);
  const open = nearest(
    player,
    state.world.enemies,
    (enemy, gap) => isInRange(enemy, gap, range) && isOpen(enemy),
  );
  return open ?? nearestEnemy(state.world, player, range);
}

/** Where the arrows or the mouse point, if they do. */
export function handAim(player: Player): number | null {
  const { aim } = player.intent;
  if (!aim) return null;
  return 'turns' in aim ? aim.turns : turnsToward(player, aim.point);
}

/** The angle at which a shot from the gun would meet an enemy that keeps its course. */
export function leadTurns(player: Player, enemy: Enemy): number {
  const flightTicks = distance(player, enemy) / perTick(statsOf(player).shotUnitsPerSecond);
  return turnsToward(player, ahead(enemy, flightTicks));
}

/** Eight directions are too coarse to hit with, so a line snaps to the nearest enemy close to it. */
export function snapped(world: WorldState, player: Player, turns: number, range: number): number {
  const target = nearest(
    player,
    world.enemies,
    (enemy, gap) =>
      isInPlay(enemy) &&
      gap <= range &&
      Math.abs(turnsBetween(turns, turnsToward(player, enemy))) <= GUN.snapTurns,
  );
  return target ? leadTurns(player, target) : turns;
}
