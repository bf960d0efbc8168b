import type { EnemyView, PlayerView, View } from '@void-gladiator/protocol';
import {
  distance,
  distanceToSegment,
  turnsBetween,
  turnsToward,
  type Vec,
} from '@void-gladiator/shared';

/** A shield seems to cover this much to either side. */
const SHIELD_TURNS = 0.22;

export const reachOf = ({ sight }: View, me: PlayerView): number =>
  Math.min(me.range, sight ?? Infinity);

/** 0 from behind a shield or with no shield, up to 1 from straight ahead of one. */
export const shieldCover = (enemy: EnemyView, from: Vec): number =>
  enemy.shielded
    ? Math.max(0, 1 - Math.abs(turnsBetween(enemy.facing, turnsToward(enemy, from))) / SHIELD_TURNS)
    : 0;

export const isBehindPillar = ({ fixtures }: View, enemy: Vec, from: Vec): boolean =>
  fixtures.some(
    (each) => each.kind === 'pillar' && distanceToSegment(each, from, enemy) < each.radius + 0.7,
  );

/** The nearest enemy, counting those that are hard to hurt as far, and warders as near. */
export function chooseTarget(view: View, me: PlayerView): EnemyView | null {
  let target: EnemyView | null = null;
  let least = Infinity;
  for (const enemy of view.enemies) {
    if (enemy.partOf !== null || enemy.wardedBy !== null) continue;
    const gap = distance(me, enemy) - enemy.radius;
    if (gap * 0.6 > least) continue;
    const isCovered = shieldCover(enemy, me) > 0 || isBehindPillar(view, enemy, me);
    const isWarder = view.enemies.some(({ wardedBy }) => wardedBy === enemy.id);
    const remoteness = gap * (isWarder ? 0.6 : 1) + (isCovered ? 25 : 0);
    if (remoteness < least) [target, least] = [enemy, remoteness];
  }
  return target;
}
