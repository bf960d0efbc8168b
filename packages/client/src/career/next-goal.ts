import {
  describeRewardToEarn,
  FEATS,
  GLADIATORS,
  type Feat,
  type FeatGoal,
} from '@void-gladiator/content';
import type { CareerNews } from '@void-gladiator/game-core';
import { describeFeatProgress } from '@void-gladiator/menus';
import type { CareerProgress } from '@void-gladiator/persistence';
import { describeFeats, type FeatDescription } from './describe-career.ts';
import type { Career } from './load-career.ts';
import type { Unlocks } from './unlocks.ts';

/** How far a feat is taken to be when the player has made no progress toward it. */
const TIER_DISTANCES: Record<Feat['tier'], number> = { early: 1, middle: 1.5, hard: 2.5 };
/** The nearest goals take turns, so that one which the player cannot manage does not always show. */
const GOALS_IN_TURN = 3;

const distanceTo = ({ tier, progress }: FeatDescription): number =>
  TIER_DISTANCES[tier] - progress.best / progress.target;

/** Whether one more solo run in the arena could meet the goal. */
function isWithinOneRun(
  goal: FeatGoal,
  best: number,
  { lifetime }: Career,
  unlocks: Unlocks,
): boolean {
  if ('gladiator' in goal && goal.gladiator && unlocks.lockOn('gladiator', goal.gladiator))
    return false;
  switch (goal.scope) {
    case 'proofs':
    case 'coop':
      return false;
    case 'career':
      return (
        goal.target - best <=
        (goal.measure === 'kills' ? lifetime.kills / Math.max(1, lifetime.runs) : 1)
      );
    case 'wave':
      return true;
    case 'run': {
      const openRank = Math.max(...Object.keys(GLADIATORS).map(unlocks.openRank));
      return !goal.conditions?.some(
        (each) => each.type === 'at_least' && each.measure === 'rank' && each.value > openRank,
      );
    }
  }
}

/** Chooses among the nearest unearned feats that `isCandidate` accepts. `turn` picks which. */
export function chooseNearGoal(
  career: CareerProgress,
  turn: number,
  isCandidate: (goal: FeatGoal, best: number) => boolean,
): CareerNews['nextGoal'] {
  const nearest = describeFeats(career)
    .filter(
      ({ id, earned, progress }) =>
        !earned && FEATS[id] && isCandidate(FEATS[id].goal, progress.best),
    )
    .sort((a, b) => distanceTo(a) - distanceTo(b))
    .slice(0, GOALS_IN_TURN);
  const feat = nearest[Math.max(0, turn) % nearest.length];
  return feat
    ? {
        name: feat.name,
        text: feat.text,
        reward: describeRewardToEarn(feat.reward),
        progress: describeFeatProgress(feat),
      }
    : null;
}

export const chooseNextGoal = (career: Career, unlocks: Unlocks): CareerNews['nextGoal'] =>
  chooseNearGoal(career, career.lifetime.runs - 1, (goal, best) =>
    isWithinOneRun(goal, best, career, unlocks),
  );
