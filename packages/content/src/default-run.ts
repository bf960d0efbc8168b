import type { RunOptions } from '@void-gladiator/protocol';

/** The options that a run has unless the player chooses others. */
export const DEFAULT_RUN: Omit<RunOptions, 'seed'> = {
  mode: 'campaign',
  difficulty: 'gladiator',
  gladiators: ['secutor'],
  firstWave: 1,
};
