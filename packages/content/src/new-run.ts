import type { RunOptions } from '@void-gladiator/protocol';
import { nextBetween, pick, type Random } from '@void-gladiator/shared';

export const DEFAULT_RUN: Omit<RunOptions, 'seed'> = {
  mode: 'campaign',
  difficulty: 'gladiator',
  gladiators: ['secutor'],
  firstWave: 1,
};

const QUALITIES = 'ashen bold bronze cold dusk grim hollow iron last pale red swift'.split(' ');
const THINGS = 'blade comet crown ember gate laurel lion moon sand spear star wolf'.split(' ');

/** A seed that is easy to read out to a friend, such as `iron-wolf-482`. */
export const seedWords = (random: Random): string =>
  `${pick(random, QUALITIES)}-${pick(random, THINGS)}-${Math.floor(nextBetween(random, 100, 1000))}`;
