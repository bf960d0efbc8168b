import { createMatch, type LocalMatch } from '@void-gladiator/game-core';
import type { Store } from '@void-gladiator/persistence';
import type { RunStart } from '@void-gladiator/protocol';
import type { RunCareer } from '../career/run-career.ts';

/** Which personal bests a run has set. */
export type NewPersonalBests = ReturnType<Store['addRun']>;

export const NO_NEW_BESTS: NewPersonalBests = { bestScore: false, bestWave: false };

/** A solo run that is being played. */
export interface ActiveRun {
  /** The id stays the same each time that the run is continued. */
  id: string;
  match: LocalMatch;
  /** Whether any of the run was played below full speed. */
  slowed: boolean;
  /** Whether the run has been continued from a save. */
  continued: boolean;
  /** Whether another game has taken the run over, as far as this one has seen. */
  isTakenOver: boolean;
  /** `null` until the run has ended and its final record is stored. */
  records: NewPersonalBests | null;
  /** `null` for a run that earns nothing. */
  career: RunCareer | null;
}

export const createActiveRun = (id: string, start: RunStart, slowed: boolean): ActiveRun => ({
  id,
  match: createMatch(start.options, start.checkpoint),
  slowed,
  continued: start.checkpoint !== null,
  isTakenOver: false,
  records: null,
  career: null,
});
