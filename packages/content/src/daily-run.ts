import type { RunOptions } from '@void-gladiator/protocol';
import { createRandom, isCalendarDay, pickRandom } from '@void-gladiator/shared';
import { DEFAULT_RUN } from './default-run.ts';
import { GLADIATORS } from './gladiators/index.ts';

const SEED_PREFIX = 'daily-';

/**
 * The Daily run for a UTC date, given as `YYYY-MM-DD`. The seed decides its edict, and which of
 * `gladiators` fights it.
 */
export function createDailyRunOptions(
  date: string,
  gladiators: readonly string[] = Object.keys(GLADIATORS),
): RunOptions {
  const seed = SEED_PREFIX + date;
  const gladiator = pickRandom(createRandom(seed), gladiators);
  return { ...DEFAULT_RUN, mode: 'daily', seed, gladiators: [gladiator] };
}

/**
 * A Daily's UTC date, as `YYYY-MM-DD`, from its options or its record. It is `null` for another
 * mode, and for a seed that is not that of a real day.
 */
export function getDailyDay({ mode, seed }: { mode: string; seed: string | null }): string | null {
  if (mode !== 'daily' || !seed?.startsWith(SEED_PREFIX)) return null;
  const day = seed.slice(SEED_PREFIX.length);
  return isCalendarDay(day) ? day : null;
}
