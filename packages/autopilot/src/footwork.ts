// Tries each way to walk or dash, and takes the one with the least danger and the best ground.
import { ARENA, type View } from '@void-gladiator/protocol';
import {
  add,
  clamp,
  distance,
  scale,
  subtract,
  withLength,
  type Vec,
} from '@void-gladiator/shared';
import { dangerOf, nearestPass, type Leg } from './danger.ts';
import { drawbackOf, type Situation } from './ground.ts';
import type { Wish } from './pilot.ts';
import type { Skill } from './skills.ts';

interface Choice extends Situation {
  skill: Skill;
  lastWay: Vec;
}

interface Option extends Pick<Wish, 'way' | 'dash'> {
  danger: number;
  cost: number;
}

const STAY: Vec = { x: 0, y: 0 };
const WAYS: readonly Vec[] = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => withLength({ x, y }, 1)))
  .filter(({ x, y }) => x !== 0 || y !== 0);

/** What a player learns of the controls by using them. */
const FEEL = {
  dashUnits: 11,
  dashTicks: 5,
  safeTicks: 7,
  parryGap: 1.5,
  wallGap: 1.5,
  slowed: 0.45,
};
/** A dash that is spent is not there for the next threat. */
const DASH_COST = 0.12;
const TURNING_COST = 0.01;

export function chooseStep(choice: Choice): Pick<Wish, 'way' | 'dash'> {
  const { skill, me, threats } = choice;
  const walk = cheapest([STAY, ...WAYS].map((way) => walkOption(choice, way)));
  const mayParry = skill.parryWorth > 0 && threats.movers.some(({ kind }) => kind === 'shot');
  if (me.dashes < 1 || (walk.danger < skill.dashAtDanger && !mayParry)) return walk;
  return cheapest([walk, ...WAYS.map((way) => dashOption(choice, way))]);
}

const cheapest = (options: Option[]): Option =>
  options.reduce((best, option) => (option.cost < best.cost ? option : best));

function walkOption(choice: Choice, way: Vec): Option {
  const { skill, seen, me, threats, lastWay } = choice;
  const speed = me.speed * (me.slowed ? FEEL.slowed : 1);
  const ticks = skill.foresightTicks;
  const halfway = stepFrom(seen, me, way, (speed * ticks) / 2);
  const end = stepFrom(seen, halfway, way, (speed * ticks) / 2);
  const danger =
    dangerOf(threats, { from: me, to: halfway, startTick: 0, ticks: ticks / 2 }) +
    dangerOf(threats, { from: halfway, to: end, startTick: ticks / 2, ticks: ticks / 2 }) / 2;
  const cost = danger + drawbackOf(choice, halfway) + (way === lastWay ? 0 : TURNING_COST);
  return { way, dash: false, danger, cost };
}

function dashOption(choice: Choice, way: Vec): Option {
  const { skill, seen, me, threats } = choice;
  const landing = stepFrom(seen, me, way, FEEL.dashUnits);
  const flight: Leg = { from: me, to: landing, startTick: 0, ticks: FEEL.dashTicks };
  const movers = threats.movers.filter(
    (mover) => mover.kind === 'body' || nearestPass(mover, flight).gap > FEEL.parryGap,
  );
  const parries = threats.movers.length - movers.length;
  const to = stepFrom(seen, landing, way, me.speed * 3);
  const after: Leg = { from: landing, to, startTick: FEEL.safeTicks - 1, ticks: 6 };
  const danger = dangerOf({ movers, areas: threats.areas }, after) * 1.5;
  const cost = danger + drawbackOf(choice, landing) + DASH_COST - parries * skill.parryWorth;
  return { way, dash: true, danger, cost };
}

/** Where a step ends, with walls and pillars in the way. */
function stepFrom({ fixtures }: View, from: Vec, way: Vec, units: number): Vec {
  let to: Vec = {
    x: clamp(from.x + way.x * units, FEEL.wallGap, ARENA.width - FEEL.wallGap),
    y: clamp(from.y + way.y * units, FEEL.wallGap, ARENA.height - FEEL.wallGap),
  };
  for (const pillar of fixtures) {
    const room = pillar.radius + 0.7;
    if (pillar.kind !== 'pillar' || distance(pillar, to) >= room) continue;
    to = add(pillar, withLength(subtract(scale(add(from, to), 0.5), pillar), room));
  }
  return to;
}
