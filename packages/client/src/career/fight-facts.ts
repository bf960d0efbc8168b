import type {
  FeatCondition,
  FeatGoal,
  FightGoal,
  RunMeasure,
  WaveMeasure,
} from '@void-gladiator/content';
import type { GameMode } from '@void-gladiator/protocol';

/** A measure is absent if it is not known, and no condition on it then holds. */
export type Measures<Name extends string> = Partial<Record<Name, number>>;

/** What is known of a run and its present wave, whether it is being played or is a stored record. */
export interface FightFacts {
  mode: string;
  difficulty: string;
  gladiator: string;
  run: Measures<RunMeasure>;
  wave: Measures<WaveMeasure>;
  /** The ids of the schools mastered. */
  masteries: readonly string[];
  /** The wave's damage by source. It is empty until the wave is cleared. */
  waveDamage: Readonly<Record<string, number>>;
}

const CAMPAIGN_MODES: readonly GameMode[] = ['campaign', 'daily'];

export const isCampaignMode = (mode: string): boolean =>
  CAMPAIGN_MODES.some((each) => each === mode);

/** How far the facts go toward a goal's target. It is 0 unless every condition holds. */
export function measureGoal(goal: FeatGoal, facts: FightFacts): number {
  if (goal.scope !== 'wave' && goal.scope !== 'run') return 0;
  if (goal.mode ? goal.mode !== facts.mode : !isCampaignMode(facts.mode)) return 0;
  if (goal.gladiator && goal.gladiator !== facts.gladiator) return 0;
  return measureWhileConditionsHold(goal, facts[goal.scope], facts);
}

/** What a condition may ask about, other than a measure. */
type Circumstances = Pick<FightFacts, 'difficulty' | 'masteries' | 'waveDamage'>;

/** The goal's measure, or 0 unless every condition holds. */
export function measureWhileConditionsHold(
  goal: FightGoal<string, string>,
  measures: Measures<string>,
  facts: Circumstances,
): number {
  const conditions: readonly FeatCondition<string>[] = goal.conditions ?? [];
  const value = measures[goal.measure] ?? 0;
  return value > 0 && conditions.every((each) => holds(each, measures, facts)) ? value : 0;
}

function holds(
  condition: FeatCondition<string>,
  measures: Measures<string>,
  facts: Circumstances,
): boolean {
  switch (condition.type) {
    case 'at_least':
      return (measures[condition.measure] ?? -Infinity) >= condition.value;
    case 'at_most':
      return (measures[condition.measure] ?? Infinity) <= condition.value;
    case 'damage_share':
      return shareOf(condition.sources, facts.waveDamage) >= condition.share;
    case 'masteries':
      return condition.schools.every((school) => facts.masteries.includes(school));
    case 'difficulty':
      return facts.difficulty === condition.id;
  }
}

function shareOf(sources: readonly string[], damage: FightFacts['waveDamage']): number {
  const sum = (ids: readonly string[]): number =>
    ids.reduce((total, id) => total + (damage[id] ?? 0), 0);
  return sum(sources) / Math.max(1, sum(Object.keys(damage)));
}
