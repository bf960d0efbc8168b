import type { NewRunOptions } from '@void-gladiator/protocol';
import { createChosenOptions, toChoices } from '../runs/run-options.ts';
import type { Unlocks } from './unlocks.ts';

/**
 * A run with a random seed gets the player's own cards. One with a given seed keeps the pool that it
 * names, so that it is the same for everyone. A rank that is not yet open makes the run practice.
 */
export function applyUnlocks(options: NewRunOptions, unlocks: Unlocks): NewRunOptions {
  if (options.mode === 'daily') return options;
  const choices = toChoices(options);
  const { gladiator = '', rank = 0 } = choices;
  return createChosenOptions({
    ...choices,
    pool: options.seed === null ? unlocks.lockedCards : choices.pool,
    practice: rank > unlocks.openRank(gladiator),
  });
}
