import { turnsToHeading, type PlayerView, type View } from '@void-gladiator/protocol';
import { randomBetween, turnsToward, type Random } from '@void-gladiator/shared';
import { chooseMove } from './choose-move.ts';
import { choosePickup } from './choose-pickup.ts';
import { IDLE_INTENT, type BotStrategy, type BotIntent } from './bot-strategy.ts';
import type { BotSkill } from './skill-levels.ts';
import { chooseTarget, gapTo, getEffectiveGunRange } from './targeting.ts';
import { perceiveThreats, type DelayedViews } from './perceive-threats.ts';

/** The bot saves its special until this many enemies, or an elite or a boss, are in range. */
const MIN_ENEMIES_FOR_SPECIAL = 3;
/** A special is assumed to reach at least this far, however short the gun's range. */
const MIN_SPECIAL_REACH = 14;

/**
 * Creates the fight logic of the skilled bots. The bot sees the arena `reactionTicks`
 * late, and extrapolates where things are now. Only its own gladiator is up to date, just as a
 * player knows which keys they have pressed.
 */
export function createFightLogic(skill: BotSkill, random: Random): BotStrategy['fight'] {
  const views: View[] = [];
  let intent: BotIntent = IDLE_INTENT;
  return (view, me) => {
    views.push(view);
    if (views.length > skill.reactionTicks + 2) views.shift();
    if (view.tick % skill.decisionIntervalTicks !== 0 || me.stance === 'dashing')
      return { direction: intent.direction, dash: false, special: false, aim: intent.aim };
    const [before = view, seen = view] = views;
    intent = decideIntent(
      skill,
      random,
      { seen, before, ageTicks: view.tick - seen.tick },
      me,
      intent,
    );
    return intent;
  };
}

function decideIntent(
  skill: BotSkill,
  random: Random,
  delayed: DelayedViews,
  me: PlayerView,
  last: BotIntent,
): BotIntent {
  const { seen } = delayed;
  const start = { x: me.x, y: me.y };
  const target = chooseTarget(seen, start);
  const threats = perceiveThreats(delayed, me, skill, random);
  const { direction, dash } = chooseMove({
    skill,
    seen,
    me,
    start,
    target,
    pickup: choosePickup(seen, start),
    threats,
    lastDirection: last.direction,
  });
  // A special attack is auto-aimed only when there is no manual aim, so the bot stops aiming.
  if (wantsSpecial(seen, me)) return { direction, dash, special: true, aim: null };
  const error = skill.aimErrorTurns;
  const aims =
    target && error !== null && gapTo(target, start) <= getEffectiveGunRange(seen, me) * 1.2;
  const aim = aims
    ? turnsToHeading(turnsToward(start, target) + randomBetween(random, -error, error))
    : null;
  return { direction, dash, special: false, aim };
}

function wantsSpecial({ enemies }: View, me: PlayerView): boolean {
  if (me.special < 1) return false;
  const reach = Math.max(me.range * 0.85, MIN_SPECIAL_REACH);
  const near = enemies.filter((enemy) => enemy.pose !== 'entering' && gapTo(enemy, me) < reach);
  return near.length >= MIN_ENEMIES_FOR_SPECIAL || near.some(({ rank }) => rank !== 'common');
}
