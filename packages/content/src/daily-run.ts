import type { RunOptions } from '@void-gladiator/protocol';
import { createRandom, pickRandom } from '@void-gladiator/shared';
import { DEFAULT_RUN } from './default-run.ts';
import { GLADIATORS } from './gladiators/index.ts';

/**
 * The Daily run for a UTC date, given as `YYYY-MM-DD`. The seed decides its edict, and which of
 * `gladiators` fights it.
 */
export function createDailyRunOptions(
  date: string,
  gladiators: readonly string[] = Object.keys(GLADIATORS),
): RunOptions {
  const seed = `daily-${date}`;
  const gladiator = pickRandom(createRandom(seed), gladiators);
  return { ...DEFAULT_RUN, mode: 'daily', seed, gladiators: [gladiator] };
}
