// Turns a player's choices into a run's options. Every run starts from these functions, and `verify`
// uses them to tell whether a replay's start is one that the game makes.
import { createDailyRunOptions, DEFAULT_RUN } from '@void-gladiator/content';
import type { GameMode, NewRunOptions, RunOptions } from '@void-gladiator/protocol';
import { countCodePoints } from '@void-gladiator/shared';
import { toDay } from '@void-gladiator/ui';

export const MAX_SEED_LENGTH = 64;

export interface SoloChoices {
  mode?: GameMode;
  /** The UTC date of a Daily, as `YYYY-MM-DD`. It implies the mode. */
  day?: string;
  seed?: string;
  gladiator?: string;
  difficulty?: string;
  wave?: number;
  /** 0 is no rank. */
  rank?: number;
  /** The sorted ids of the cards that are left out of the pool. */
  pool?: string[];
  /** Whether the rank is not yet open to the player. */
  practice?: boolean;
}

interface CoopChoices extends Pick<RunOptions, 'seed' | 'difficulty' | 'firstWave'> {
  seats: readonly { gladiator: string; name: string }[];
}

/** The choices that a mode does not offer, and the reason to give. */
export const FIXED_BY_MODE: Partial<
  Record<GameMode, { choices: (keyof SoloChoices)[]; why: string }>
> = {
  daily: {
    choices: ['seed', 'gladiator', 'difficulty', 'wave', 'rank', 'pool'],
    why: 'is the same for everyone',
  },
  blitz: { choices: ['wave', 'rank'], why: 'always starts at its first wave, and has no ranks' },
  training: {
    choices: ['wave', 'rank', 'pool'],
    why: 'always starts at its first lesson, and has no ranks or cards',
  },
};

/** Trims and normalizes a seed, so that seeds that look alike give one run. `null` if it is empty or too long. */
export function normalizeSeed(text: string): string | null {
  const seed = text.trim().normalize();
  return seed === '' || countCodePoints(seed) > MAX_SEED_LENGTH ? null : seed;
}

export const getChosenMode = ({ mode, day }: SoloChoices): GameMode =>
  mode ?? (day === undefined ? DEFAULT_RUN.mode : 'daily');

/** `today` decides a Daily whose day is not chosen. */
export const createSoloOptions = (choices: SoloChoices, today: Date): NewRunOptions =>
  getChosenMode(choices) === 'daily'
    ? createDailyRunOptions(choices.day ?? toDay(today))
    : createChosenOptions(choices);

/** For any solo mode but the Daily. It ignores the choices that the mode does not offer. */
export function createChosenOptions(choices: SoloChoices): NewRunOptions {
  const { mode = DEFAULT_RUN.mode } = choices;
  const offered = { ...choices };
  for (const fixed of FIXED_BY_MODE[mode]?.choices ?? []) offered[fixed] = undefined;
  const { rank = 0, pool = [], practice } = offered;
  // The state hash depends on the order of these keys.
  return {
    mode,
    seed: offered.seed ?? null,
    difficulty: offered.difficulty ?? DEFAULT_RUN.difficulty,
    gladiators: offered.gladiator === undefined ? DEFAULT_RUN.gladiators : [offered.gladiator],
    firstWave: offered.wave ?? DEFAULT_RUN.firstWave,
    ...(rank > 0 && { rank }),
    ...(pool.length > 0 && { lockedCards: pool }),
    ...(rank > 0 && practice && { practice }),
  };
}

/** The choices that give these solo options. */
export const toChoices = (options: NewRunOptions): SoloChoices => ({
  mode: options.mode,
  seed: options.seed ?? undefined,
  gladiator: options.gladiators[0],
  difficulty: options.difficulty,
  wave: options.firstWave,
  rank: options.rank,
  pool: options.lockedCards,
  practice: options.practice,
});

/** The state hash depends on the order of these keys. */
export const createCoopOptions = ({
  seed,
  difficulty,
  seats,
  firstWave,
}: CoopChoices): RunOptions => ({
  mode: 'campaign',
  seed,
  difficulty,
  gladiators: seats.map(({ gladiator }) => gladiator),
  names: seats.map(({ name }) => name),
  firstWave,
});
