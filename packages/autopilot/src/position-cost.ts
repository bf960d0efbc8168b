// Scores how bad a position is to stand in, on a scale where 0 is ideal and 1 is as bad as a
// certain hit.
import { ARENA_SIZE, type EnemyView, type PlayerView, type View } from '@void-gladiator/protocol';
import { distance, type Vec } from '@void-gladiator/shared';
import { isBehindPillar, getEffectiveGunRange, getShieldCoverage } from './targeting.ts';
import type { Threats } from './perceive-threats.ts';

/** What the bot knows when it scores a position. `seen` is its delayed View. */
export interface BotSituation {
  seen: View;
  me: PlayerView;
  target: EnemyView | null;
  threats: Threats;
}

const CENTRE: Vec = { x: ARENA_SIZE.width / 2, y: ARENA_SIZE.height / 2 };
/** Positions closer than these distances to a wall or an enemy cost extra. */
const WALL_MARGIN_UNITS = 8;
const ENEMY_MARGIN_UNITS = 10;
/** The bot's preferred distance from its target, as a fraction of its gun's range. */
const PREFERRED_RANGE_FRACTION = 0.65;
/** The preferred distance from a shielded enemy: close enough to circle faster than it can turn. */
const FLANKING_GAP = 6;
/** The preferred distance from a fallen partner: 2 units inside the revival range of 5. */
const REVIVE_GAP = 3;

export function estimatePositionCost(situation: BotSituation, position: Vec): number {
  const { seen, threats } = situation;
  let cost =
    0.12 *
    (wallProximity(position.x, ARENA_SIZE.width) + wallProximity(position.y, ARENA_SIZE.height));
  for (const mover of threats.movingThreats)
    if (mover.kind === 'body')
      cost +=
        0.08 *
        Math.max(0, 1 - (distance(position, mover) - mover.contactDistance) / ENEMY_MARGIN_UNITS);
  const [pickup] = seen.pickups;
  if (pickup) cost += 0.012 * distance(position, pickup);
  return cost + reviveCost(situation, position) + firingCost(situation, position);
}

/** Rises with the distance from the nearest fallen partner, so that the bot goes to revive them. */
function reviveCost({ seen, me }: BotSituation, position: Vec): number {
  let gap = Infinity;
  for (const partner of seen.players)
    if (partner.stance === 'fallen' && !partner.absent && partner.id !== me.id)
      gap = Math.min(gap, distance(position, partner));
  return gap === Infinity ? 0 : 0.025 * Math.max(0, gap - REVIVE_GAP);
}

function wallProximity(coordinate: number, extent: number): number {
  const nearness = Math.max(0, 1 - Math.min(coordinate, extent - coordinate) / WALL_MARGIN_UNITS);
  return nearness * nearness;
}

function firingCost({ seen, me, target }: BotSituation, position: Vec): number {
  if (!target) return 0.003 * Math.max(0, distance(position, CENTRE) - 8);
  const gap = distance(position, target) - target.radius;
  const preferredGap = target.shielded
    ? FLANKING_GAP
    : getEffectiveGunRange(seen, me) * PREFERRED_RANGE_FRACTION;
  return (
    0.007 * Math.abs(gap - preferredGap) +
    0.12 * getShieldCoverage(target, position) +
    (isBehindPillar(seen, target, position) ? 0.08 : 0)
  );
}
