// Scores how bad a position is to stand in, on a scale where 0 is ideal and 1 is as bad as a
// certain hit.
import { ARENA_SIZE, type EnemyView, type PlayerView, type View } from '@void-gladiator/protocol';
import { distance, hypot, type Vec } from '@void-gladiator/shared';
import type { PickupGoal } from './choose-pickup.ts';
import { gapTo, isBehindPillar, getEffectiveGunRange, getShieldCoverage } from './targeting.ts';
import type { Threats } from './perceive-threats.ts';

/** What the bot knows when it scores a position. `seen` is its delayed View. */
export interface BotSituation {
  seen: View;
  me: PlayerView;
  target: EnemyView | null;
  pickup: PickupGoal | null;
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
  const { pickup } = situation;
  const { x, y } = position;
  return (
    0.12 * (wallProximity(x, ARENA_SIZE.width) + wallProximity(y, ARENA_SIZE.height)) +
    (pickup ? pickup.costPerUnit * hypot(pickup.x - x, pickup.y - y) : 0) +
    crowdingCost(situation, position) +
    reviveCost(situation, position) +
    firingCost(situation, position)
  );
}

/** Rises near enemies. A gladiator with a short range has to let them come closer. */
function crowdingCost({ me, threats }: BotSituation, { x, y }: Vec): number {
  const margin = Math.min(ENEMY_MARGIN_UNITS, me.range * PREFERRED_RANGE_FRACTION);
  let cost = 0;
  for (const mover of threats.movingThreats) {
    if (mover.kind !== 'body') continue;
    const gap = hypot(mover.x - x, mover.y - y) - mover.contactDistance;
    if (gap < margin) cost += 0.08 * (1 - gap / margin);
  }
  return cost;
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
  const gap = gapTo(target, position);
  const preferredGap = target.shielded
    ? FLANKING_GAP
    : getEffectiveGunRange(seen, me) * PREFERRED_RANGE_FRACTION;
  return (
    0.007 * Math.abs(gap - preferredGap) +
    0.12 * getShieldCoverage(target, position) +
    (isBehindPillar(seen, target, position) ? 0.08 : 0)
  );
}
