// Short forms of the conditions that feats share.
import type { FeatCondition } from '../types/feat.ts';

export const atLeast = <Measure extends string>(
  measure: Measure,
  value: number,
): FeatCondition<Measure> => ({ type: 'at_least', measure, value });

export const atMost = <Measure extends string>(
  measure: Measure,
  value: number,
): FeatCondition<Measure> => ({ type: 'at_most', measure, value });

export const without = <Measure extends string>(measure: Measure): FeatCondition<Measure> =>
  atMost(measure, 0);

/**
 * The cards and perks that deal damage when a shot is parried. The mastery also runs on a timer, so a
 * feat that uses this list must ask for parries too.
 */
export const PARRY_SOURCES = [
  'riposte',
  'clangour',
  'branding-iron',
  'hall-of-mirrors',
  'shield-bonus',
  'shield-mastery',
];
