import { headingOf, type PlayerView, type View } from '@void-gladiator/protocol';
import { distance, nextBetween, turnsToward, type Random } from '@void-gladiator/shared';
import { chooseStep } from './footwork.ts';
import { REST, type Pilot, type Wish } from './pilot.ts';
import type { Skill } from './skills.ts';
import { chooseTarget, reachOf } from './targets.ts';
import { threatsIn, type Glance } from './threats.ts';

/** A special is kept for this many enemies in reach, or for an elite or a boss. */
const CROWD = 3;

/**
 * Sees the arena `reactionTicks` late, and guesses where things have got to since. Only its own
 * gladiator is up to date, as a player knows what they have pressed.
 */
export function createFighter(skill: Skill, random: Random): Pilot['fight'] {
  const views: View[] = [];
  let wish: Wish = REST;
  return (view, me) => {
    views.push(view);
    if (views.length > skill.reactionTicks + 2) views.shift();
    const [before = view, seen = view] = views;
    if (view.tick % skill.thinkTicks !== 0 || me.stance === 'dashing')
      return { way: wish.way, dash: false, special: false, aim: wish.aim };
    wish = think(skill, random, { seen, before, ageTicks: view.tick - seen.tick }, me, wish);
    return wish;
  };
}

function think(skill: Skill, random: Random, glance: Glance, me: PlayerView, last: Wish): Wish {
  const { seen } = glance;
  const target = chooseTarget(seen, me);
  const threats = threatsIn(glance, me, skill, random);
  const { way, dash } = chooseStep({ skill, seen, me, target, threats, lastWay: last.way });
  // A special aims itself only while the hand does not.
  if (wantsSpecial(seen, me)) return { way, dash, special: true, aim: null };
  const error = skill.aimErrorTurns;
  const aims = target && error !== null && distance(me, target) <= reachOf(seen, me) * 1.2;
  const aim = aims ? headingOf(turnsToward(me, target) + nextBetween(random, -error, error)) : null;
  return { way, dash, special: false, aim };
}

function wantsSpecial({ enemies }: View, me: PlayerView): boolean {
  if (me.special < 1) return false;
  const near = enemies.filter(
    (enemy) => enemy.pose !== 'entering' && distance(me, enemy) - enemy.radius < me.range * 0.85,
  );
  return near.length >= CROWD || near.some(({ rank }) => rank !== 'common');
}
