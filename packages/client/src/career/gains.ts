import {
  DEFAULT_RUN,
  DIFFICULTIES,
  FEATS,
  getDifficulty,
  MAX_RANK,
  type FeatGoal,
} from '@void-gladiator/content';
import type { CareerProgress } from '@void-gladiator/persistence';
import { findById } from '@void-gladiator/shared';
import { isCampaignMode, measureGoal, type FightFacts } from './fight-facts.ts';

/** What is new to a career: feats earned, nearer tries at feats, and ranks opened. */
export type Gains = Pick<CareerProgress, 'feats' | 'bests' | 'ranks'>;

const FEAT_ENTRIES = Object.entries(FEATS);

/** Compares each feat's measure with what the career already has. */
export function findFeatGains(
  career: CareerProgress,
  measure: (goal: FeatGoal) => number,
): Omit<Gains, 'ranks'> {
  const gains: Omit<Gains, 'ranks'> = { feats: [], bests: {} };
  for (const [id, { goal }] of FEAT_ENTRIES) {
    const value = measure(goal);
    if (value === 0 || career.feats.includes(id)) continue;
    if (value >= goal.target) gains.feats.push(id);
    else if (value > (career.bests[id] ?? 0)) gains.bests[id] = value;
  }
  return gains;
}

/** A win at the default difficulty or above opens the gladiator's next rank. */
function findRankGains(
  career: CareerProgress,
  { mode, difficulty, gladiator, run }: FightFacts,
): Gains['ranks'] {
  if (!run.won || !isCampaignMode(mode)) return {};
  const scoreBonus = findById(DIFFICULTIES, difficulty)?.scoreBonus ?? -Infinity;
  if (scoreBonus < getDifficulty(DEFAULT_RUN.difficulty).scoreBonus) return {};
  const next = Math.min((run.rank ?? 0) + 1, MAX_RANK);
  return next > (findById(career.ranks, gladiator) ?? 0) ? { [gladiator]: next } : {};
}

export const findGains = (career: CareerProgress, facts: FightFacts): Gains => ({
  ...findFeatGains(career, (goal) => measureGoal(goal, facts)),
  ranks: findRankGains(career, facts),
});

export const hasFeatsOrRanks = ({ feats, ranks }: Gains): boolean =>
  feats.length + Object.keys(ranks).length > 0;

export const hasGains = (gains: Gains): boolean =>
  hasFeatsOrRanks(gains) || Object.keys(gains.bests).length > 0;
