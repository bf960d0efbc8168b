// Scores walking and dashing in each direction, and chooses the move with the lowest total of
// danger (the risk of a hit on the way) and position cost (how bad the destination is to stand in).
import { ARENA_SIZE, type View } from '@void-gladiator/protocol';
import {
  add,
  clamp,
  distance,
  scale,
  subtract,
  withLength,
  type Vec,
} from '@void-gladiator/shared';
import { estimateDanger, findClosestApproach, type PathSegment } from './estimate-danger.ts';
import { estimatePositionCost, type BotSituation } from './position-cost.ts';
import type { BotIntent } from './bot-strategy.ts';
import type { BotSkill } from './skill-levels.ts';

interface MoveContext extends BotSituation {
  skill: BotSkill;
  lastDirection: Vec;
}

interface MoveOption extends Pick<BotIntent, 'direction' | 'dash'> {
  danger: number;
  cost: number;
}

const STAY: Vec = { x: 0, y: 0 };
const UNIT_DIRECTIONS: readonly Vec[] = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => withLength({ x, y }, 1)))
  .filter(({ x, y }) => x !== 0 || y !== 0);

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
  const walk = cheapest(
    [STAY, ...UNIT_DIRECTIONS].map((direction) => walkOption(context, direction)),
  );
  const mayParry =
    skill.parryReward > 0 && threats.movingThreats.some(({ kind }) => kind === 'shot');
  if (me.dashes < 1 || (walk.danger < skill.dashAtDanger && !mayParry)) return walk;
  return cheapest([walk, ...UNIT_DIRECTIONS.map((direction) => dashOption(context, direction))]);
}

const cheapest = (options: MoveOption[]): MoveOption =>
  options.reduce((best, option) => (option.cost < best.cost ? option : best));

function walkOption(context: MoveContext, direction: Vec): MoveOption {
  const { skill, seen, me, threats, lastDirection } = context;
  const speed = me.speed * (me.slowed ? MOVEMENT_ESTIMATES.slowed : 1);
  const ticks = skill.lookaheadTicks;
  const halfway = predictPosition(seen, me, direction, (speed * ticks) / 2);
  const end = predictPosition(seen, halfway, direction, (speed * ticks) / 2);
  const danger =
    estimateDanger(threats, { from: me, to: halfway, startTick: 0, ticks: ticks / 2 }) +
    estimateDanger(threats, { from: halfway, to: end, startTick: ticks / 2, ticks: ticks / 2 }) / 2;
  const cost =
    danger +
    estimatePositionCost(context, halfway) +
    (direction === lastDirection ? 0 : TURNING_COST);
  return { direction, dash: false, danger, cost };
}

function dashOption(context: MoveContext, direction: Vec): MoveOption {
  const { skill, seen, me, threats } = context;
  const landing = predictPosition(seen, me, direction, MOVEMENT_ESTIMATES.dashUnits);
  const flight: PathSegment = {
    from: me,
    to: landing,
    startTick: 0,
    ticks: MOVEMENT_ESTIMATES.dashTicks,
  };
  const movingThreats = threats.movingThreats.filter(
    (mover) =>
      mover.kind === 'body' || findClosestApproach(mover, flight).gap > MOVEMENT_ESTIMATES.parryGap,
  );
  const parries = threats.movingThreats.length - movingThreats.length;
  const to = predictPosition(seen, landing, direction, me.speed * 3);
  const after: PathSegment = {
    from: landing,
    to,
    startTick: MOVEMENT_ESTIMATES.safeTicks - 1,
    ticks: 6,
  };
  const danger = estimateDanger({ movingThreats, zoneThreats: threats.zoneThreats }, after) * 1.5;
  const cost =
    danger + estimatePositionCost(context, landing) + DASH_COST - parries * skill.parryReward;
  return { direction, dash: true, danger, cost };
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
    if (pillar.kind !== 'pillar' || distance(pillar, to) >= room) continue;
    to = add(pillar, withLength(subtract(scale(add(from, to), 0.5), pillar), room));
  }
  return to;
}
