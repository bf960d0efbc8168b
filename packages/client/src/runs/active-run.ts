// A solo run that is being played, and its two stored forms: a record and a saved run.
import {
  createMatch,
  isResumableRun,
  countsForRecords,
  type LocalMatch,
} from '@void-gladiator/game-core';
import type { RunRecord, Store } from '@void-gladiator/persistence';
import type { RunStart, SavedRun } from '@void-gladiator/protocol';

/** Which personal bests a run has set. */
export type NewPersonalBests = ReturnType<Store['addRun']>;

export const NO_NEW_BESTS: NewPersonalBests = { bestScore: false, bestWave: false };

export interface ActiveRun {
  /** The id stays the same each time that the run is continued. */
  id: string;
  match: LocalMatch;
  /** Whether any of the run was played below full speed. */
  slowed: boolean;
  /** `null` until the run has ended and its final record is stored. */
  records: NewPersonalBests | null;
}

export const createActiveRun = (id: string, start: RunStart, slowed: boolean): ActiveRun => ({
  id,
  match: createMatch(start.options, start.checkpoint),
  slowed,
  records: null,
});

/** The run's line in the records, or `null` if it should have none, as in practice. */
export function toRunRecord({ id, match, slowed }: ActiveRun, now: Date): RunRecord | null {
  const summary = match.summary();
  if (!countsForRecords(match.options, summary)) return null;
  const { mode, difficulty, seed, gladiators } = match.options;
  const { outcome, score, wave, ticks, killedBy, build } = summary;
  const start = { mode, difficulty, gladiator: gladiators[0] ?? '', seed };
  const end = { outcome, score, wave, ticks, killedBy, build, slowed };
  return { id, endedAt: now.toISOString(), ...start, ...end };
}

/** The run as it is saved, or `null` if it has ended or its mode cannot be continued. */
export function toSavedRun({ id, match, slowed }: ActiveRun, now: Date): SavedRun | null {
  const { options } = match;
  const checkpoint = match.checkpoint();
  if (checkpoint === null || !isResumableRun(options)) return null;
  return { id, savedAt: now.toISOString(), slowed, options, checkpoint };
}
