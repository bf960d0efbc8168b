import type { EnemyView, PlayerView, View } from '@void-gladiator/protocol';
import {
  distanceToVector,
  hypot,
  turnsBetween,
  turnsToward,
  type Vec,
} from '@void-gladiator/shared';

/** The bot's estimate of the angle that a shield covers on each side of an enemy's facing. */
const SHIELD_TURNS = 0.22;

/** The gun's range, limited by how far the gladiator can see in the dark. */
export const getEffectiveGunRange = ({ sight }: View, me: PlayerView): number =>
  Math.min(me.range, sight ?? Infinity);

/**
 * How well an enemy's shield blocks shots from a position: 1 from straight ahead, down to 0 from
 * the side, from behind or with no shield.
 */
export const getShieldCoverage = (enemy: EnemyView, from: Vec): number =>
  enemy.shielded
    ? Math.max(0, 1 - Math.abs(turnsBetween(enemy.facing, turnsToward(enemy, from))) / SHIELD_TURNS)
    : 0;

export function isBehindPillar({ fixtures }: View, enemy: EnemyView, from: Vec): boolean {
  for (const { kind, x, y, radius } of fixtures) {
    if (kind !== 'pillar') continue;
    const gap = distanceToVector(x - from.x, y - from.y, enemy.x - from.x, enemy.y - from.y);
    if (gap < radius + 0.7) return true;
  }
  return false;
}

/** The distance from a position to an enemy's edge. */
export const gapTo = (enemy: EnemyView, from: Vec): number =>
  hypot(enemy.x - from.x, enemy.y - from.y) - enemy.radius;

/**
 * Chooses the nearest enemy that can be hurt. An enemy behind a shield or a pillar counts as
 * further away, and one that makes others invulnerable counts as nearer.
 */
export function chooseTarget(view: View, from: Vec): EnemyView | null {
  const warderIds: number[] = [];
  for (const { wardedBy } of view.enemies) if (wardedBy !== null) warderIds.push(wardedBy);
  let target: EnemyView | null = null;
  let minDistance = Infinity;
  for (const enemy of view.enemies) {
    if (enemy.partOf !== null || enemy.wardedBy !== null) continue;
    const gap = gapTo(enemy, from) * (warderIds.includes(enemy.id) ? 0.6 : 1);
    if (gap >= minDistance) continue;
    const isCovered = getShieldCoverage(enemy, from) > 0 || isBehindPillar(view, enemy, from);
    const weightedDistance = gap + (isCovered ? 25 : 0);
    if (weightedDistance >= minDistance) continue;
    target = enemy;
    minDistance = weightedDistance;
  }
  return target;
}
