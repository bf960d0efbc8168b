import type { RunOptions } from '@void-gladiator/protocol';
import { createRandom, nextBetween, pick, type Random } from '@void-gladiator/shared';
import { GLADIATORS } from './gladiators/index.ts';

export const DEFAULT_RUN: Omit<RunOptions, 'seed'> = {
  mode: 'campaign',
  difficulty: 'gladiator',
  gladiators: ['secutor'],
  firstWave: 1,
};

/** The run of a UTC date, given as `YYYY-MM-DD`. Its edict follows from its seed. */
export function dailyRun(date: string): RunOptions {
  const seed = `daily-${date}`;
  const gladiator = pick(createRandom(seed), Object.keys(GLADIATORS));
  return { ...DEFAULT_RUN, mode: 'daily', seed, gladiators: [gladiator] };
}

const QUALITIES = 'ashen bold bronze cold dusk grim hollow iron last pale red swift'.split(' ');
const THINGS = 'blade comet crown ember gate laurel lion moon sand spear star wolf'.split(' ');

/** A seed that is easy to read out to a friend, such as `iron-wolf-482`. */
export const seedWords = (random: Random): string =>
  `${pick(random, QUALITIES)}-${pick(random, THINGS)}-${Math.floor(nextBetween(random, 100, 1000))}`;
