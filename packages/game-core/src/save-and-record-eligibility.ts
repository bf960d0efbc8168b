import { MODES } from '@void-gladiator/content';
import type { NewRunOptions, RunOptions, RunSummary } from '@void-gladiator/protocol';

/** Practice starts after wave 1, has a rank that was not open, or costs no health (Training). */
export const isPracticeRun = ({ firstWave, mode, practice }: NewRunOptions): boolean =>
  firstWave > 1 || practice === true || MODES[mode].harmless;

/** Whether a run goes into Records. Practice runs do not, nor do runs quit with a score of 0. */
export const countsForRecords = (options: RunOptions, { outcome, score }: RunSummary): boolean =>
  !isPracticeRun(options) && (outcome !== 'quit' || score > 0);

/**
 * Whether a run is saved so that it can be continued. Blitz and Training are too short for that.
 */
export const isResumableRun = (options: NewRunOptions): boolean =>
  !isPracticeRun(options) && (options.mode === 'campaign' || options.mode === 'daily');
