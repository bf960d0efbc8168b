import { encodePool } from '@void-gladiator/content';
import { countsForRecords } from '@void-gladiator/game-core';
import type { Store } from '@void-gladiator/persistence';
import { NO_NEW_BESTS, type ActiveRun, type NewPersonalBests } from './active-run.ts';

/** Stores the enemies that the run has met and, unless it is practice, its line in the records. */
export function addRunToRecords(store: Store, run: ActiveRun, now: Date): NewPersonalBests {
  const { id, match, slowed, continued } = run;
  const summary = match.summary();
  store.bestiary.add(summary.met);
  if (!countsForRecords(match.options, summary)) return NO_NEW_BESTS;
  const { mode, difficulty, seed, gladiators, rank = 0, lockedCards = [] } = match.options;
  const { outcome, score, wave, ticks, killedBy, build } = summary;
  const start = {
    mode,
    difficulty,
    gladiator: gladiators[0] ?? '',
    seed,
    rank,
    pool: encodePool(lockedCards),
  };
  const end = { outcome, score, wave, ticks, killedBy, build, slowed, continued };
  return store.addRun({ id, endedAt: now.toISOString(), ...start, ...end, earlierRules: false });
}
