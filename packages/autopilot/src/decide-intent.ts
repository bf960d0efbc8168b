import { turnsToHeading, type PlayerView, type View } from '@void-gladiator/protocol';
import { distance, randomBetween, turnsToward, type Random } from '@void-gladiator/shared';
import { chooseMove } from './choose-move.ts';
import { IDLE_INTENT, type BotStrategy, type BotIntent } from './bot-strategy.ts';
import type { BotSkill } from './skill-levels.ts';
import { chooseTarget, getEffectiveGunRange } from './targeting.ts';
import { perceiveThreats, type DelayedViews } from './perceive-threats.ts';

/** The bot saves its special until this many enemies, or an elite or a boss, are in range. */
const MIN_ENEMIES_FOR_SPECIAL = 3;

/**
 * Creates the fight logic of the novice and expert bots. The bot sees the arena `reactionTicks`
 * late, and extrapolates where things are now. Only its own gladiator is up to date, just as a
 * player knows which keys they have pressed.
 */
export function createFightLogic(skill: BotSkill, random: Random): BotStrategy['fight'] {
  const views: View[] = [];
  let intent: BotIntent = IDLE_INTENT;
  return (view, me) => {
    views.push(view);
    if (views.length > skill.reactionTicks + 2) views.shift();
    const [before = view, seen = view] = views;
    if (view.tick % skill.decisionIntervalTicks !== 0 || me.stance === 'dashing')
      return { direction: intent.direction, dash: false, special: false, aim: intent.aim };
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
  const target = chooseTarget(seen, me);
  const threats = perceiveThreats(delayed, me, skill, random);
  const { direction, dash } = chooseMove({
    skill,
    seen,
    me,
    target,
    threats,
    lastDirection: last.direction,
  });
  // A special attack is auto-aimed only when there is no manual aim, so the bot stops aiming.
  if (wantsSpecial(seen, me)) return { direction, dash, special: true, aim: null };
  const error = skill.aimErrorTurns;
  const aims =
    target && error !== null && distance(me, target) <= getEffectiveGunRange(seen, me) * 1.2;
  const aim = aims
    ? turnsToHeading(turnsToward(me, target) + randomBetween(random, -error, error))
    : null;
  return { direction, dash, special: false, aim };
}

function wantsSpecial({ enemies }: View, me: PlayerView): boolean {
  if (me.special < 1) return false;
  const near = enemies.filter(
    (enemy) => enemy.pose !== 'entering' && distance(me, enemy) - enemy.radius < me.range * 0.85,
  );
  return near.length >= MIN_ENEMIES_FOR_SPECIAL || near.some(({ rank }) => rank !== 'common');
}
