import type { EnemyView, PlayerView, View } from '@void-gladiator/protocol';
import {
  distance,
  distanceToSegment,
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

export const isBehindPillar = ({ fixtures }: View, enemy: Vec, from: Vec): boolean =>
  fixtures.some(
    (each) => each.kind === 'pillar' && distanceToSegment(each, from, enemy) < each.radius + 0.7,
  );

/**
 * Chooses the nearest enemy that can be hurt. An enemy behind a shield or a pillar counts as
 * further away, and one that makes others invulnerable counts as nearer.
 */
export function chooseTarget(view: View, me: PlayerView): EnemyView | null {
  let target: EnemyView | null = null;
  let minDistance = Infinity;
  for (const enemy of view.enemies) {
    if (enemy.partOf !== null || enemy.wardedBy !== null) continue;
    const gap = distance(me, enemy) - enemy.radius;
    if (gap * 0.6 > minDistance) continue;
    const isCovered = getShieldCoverage(enemy, me) > 0 || isBehindPillar(view, enemy, me);
    const isWarder = view.enemies.some(({ wardedBy }) => wardedBy === enemy.id);
    const weightedDistance = gap * (isWarder ? 0.6 : 1) + (isCovered ? 25 : 0);
    if (weightedDistance < minDistance) [target, minDistance] = [enemy, weightedDistance];
  }
  return target;
}
