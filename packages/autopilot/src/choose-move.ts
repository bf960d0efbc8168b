// Scores walking and dashing in each direction, and chooses the move with the lowest total of
// danger (the risk of a hit on the way) and position cost (how bad the destination is to stand in).
import { ARENA_SIZE, type View } from '@void-gladiator/protocol';
import { add, clamp, hypot, scale, subtract, withLength, type Vec } from '@void-gladiator/shared';
import {
  estimateDanger,
  findClosestApproach,
  keepThreatsWithin,
  type PathSegment,
} from './estimate-danger.ts';
import { estimatePositionCost, type BotSituation } from './position-cost.ts';
import { IDLE_INTENT, type BotIntent } from './bot-strategy.ts';
import type { Threats } from './perceive-threats.ts';
import type { BotSkill } from './skill-levels.ts';

interface MoveContext extends BotSituation {
  skill: BotSkill;
  /** The gladiator's position. */
  start: Vec;
  lastDirection: Vec;
}

interface MoveOption extends Pick<BotIntent, 'direction' | 'dash'> {
  danger: number;
  cost: number;
}

const STAY = IDLE_INTENT.direction;
const UNIT_DIRECTIONS: readonly Vec[] = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => withLength({ x, y }, 1)))
  .filter(({ x, y }) => x !== 0 || y !== 0);
const WALK_DIRECTIONS: readonly Vec[] = [STAY, ...UNIT_DIRECTIONS];

/**
 * The bot's estimates of movement numbers that the View omits, which a player learns by playing.
 */
const MOVEMENT_ESTIMATES = {
  dashUnits: 11,
  dashTicks: 5,
  safeTicks: 7,
  parryGap: 1.5,
  wallGap: 1.5,
  slowed: 0.45,
};
/** Dashing has a cost, because the dash is then unavailable for the next threat. */
const DASH_COST = 0.12;
const TURNING_COST = 0.01;

export function chooseMove(context: MoveContext): Pick<BotIntent, 'direction' | 'dash'> {
  const { skill, me, threats } = context;
  const walk = chooseWalk(context);
  const mayParry =
    skill.parryReward > 0 && threats.movingThreats.some(({ kind }) => kind === 'shot');
  if (me.dashes < 1 || (walk.danger < skill.dashAtDanger && !mayParry)) return walk;
  let best = walk;
  for (const direction of UNIT_DIRECTIONS) best = tryDash(context, direction, best);
  return best;
}

function chooseWalk(context: MoveContext): MoveOption {
  const { skill, start, me, threats, lastDirection } = context;
  const ticks = skill.lookaheadTicks;
  const units = me.speed * (me.slowed ? MOVEMENT_ESTIMATES.slowed : 1) * ticks;
  const near = keepThreatsWithin(threats, pathBetween(start, start, 0, ticks), units);
  let best: MoveOption = { direction: STAY, dash: false, danger: Infinity, cost: Infinity };
  // The last direction is usually still the best, so trying it first rules the others out early.
  best = tryWalk(context, near, units, lastDirection, best);
  for (const direction of WALK_DIRECTIONS)
    if (direction !== lastDirection) best = tryWalk(context, near, units, direction, best);
  return best;
}

/** Returns the cheaper of `best` and a walk of `units`. */
function tryWalk(
  context: MoveContext,
  threats: Threats,
  units: number,
  direction: Vec,
  best: MoveOption,
): MoveOption {
  const { skill, seen, start, lastDirection } = context;
  const ticks = skill.lookaheadTicks / 2;
  const halfway = predictPosition(seen, addPull(seen, start, ticks), direction, units / 2);
  const safeCost =
    estimatePositionCost(context, halfway) + (direction === lastDirection ? 0 : TURNING_COST);
  if (safeCost >= best.cost) return best;
  const end = predictPosition(seen, addPull(seen, halfway, ticks), direction, units / 2);
  const danger =
    estimateDanger(threats, pathBetween(start, halfway, 0, ticks)) +
    estimateDanger(threats, pathBetween(halfway, end, ticks, ticks)) / 2;
  const cost = safeCost + danger;
  return cost < best.cost ? { direction, dash: false, danger, cost } : best;
}

/** Returns the cheaper of `best` and a dash. */
function tryDash(context: MoveContext, direction: Vec, best: MoveOption): MoveOption {
  const { skill, seen, start, me, threats } = context;
  const { dashUnits, dashTicks, parryGap, safeTicks } = MOVEMENT_ESTIMATES;
  const landing = predictPosition(seen, start, direction, dashUnits);
  const flight = pathBetween(start, landing, 0, dashTicks);
  const movingThreats = threats.movingThreats.filter(
    (mover) => mover.kind === 'body' || findClosestApproach(mover, flight).gap > parryGap,
  );
  const parries = threats.movingThreats.length - movingThreats.length;
  const safeCost = estimatePositionCost(context, landing) + DASH_COST - parries * skill.parryReward;
  if (safeCost >= best.cost) return best;
  const end = predictPosition(seen, landing, direction, me.speed * 3);
  const after = pathBetween(landing, end, safeTicks - 1, 6);
  const danger = estimateDanger({ movingThreats, zoneThreats: threats.zoneThreats }, after) * 1.5;
  const cost = safeCost + danger;
  return cost < best.cost ? { direction, dash: true, danger, cost } : best;
}

const pathBetween = (from: Vec, to: Vec, startTick: number, ticks: number): PathSegment => ({
  x: from.x,
  y: from.y,
  vx: (to.x - from.x) / ticks,
  vy: (to.y - from.y) / ticks,
  startTick,
  ticks,
});

/** Returns where a zone that pulls would drag the bot in `ticks`. */
function addPull({ zones }: View, from: Vec, ticks: number): Vec {
  for (const zone of zones)
    if (zone.pull && zone.stage === 'active')
      return add(from, withLength(subtract(zone, from), zone.pull * ticks));
  return from;
}

/** Predicts where a move of `units` ends, allowing for walls and pillars. */
function predictPosition({ fixtures }: View, from: Vec, direction: Vec, units: number): Vec {
  let to: Vec = {
    x: clamp(
      from.x + direction.x * units,
      MOVEMENT_ESTIMATES.wallGap,
      ARENA_SIZE.width - MOVEMENT_ESTIMATES.wallGap,
    ),
    y: clamp(
      from.y + direction.y * units,
      MOVEMENT_ESTIMATES.wallGap,
      ARENA_SIZE.height - MOVEMENT_ESTIMATES.wallGap,
    ),
  };
  for (const pillar of fixtures) {
    const room = pillar.radius + 0.7;
    if (pillar.kind !== 'pillar' || hypot(pillar.x - to.x, pillar.y - to.y) >= room) continue;
    to = add(pillar, withLength(subtract(scale(add(from, to), 0.5), pillar), room));
  }
  return to;
}
