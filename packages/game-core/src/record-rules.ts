import { MODES } from '@void-gladiator/content';
import type { RunOptions, RunSummary } from '@void-gladiator/protocol';

export const isPractice = ({ firstWave, mode }: RunOptions): boolean =>
  firstWave > 1 || MODES[mode].harmless;

/** Practice sets no record, and nor does a run that was left before anything happened. */
export const isWorthRecording = (options: RunOptions, { outcome, score }: RunSummary): boolean =>
  !isPractice(options) && (outcome !== 'quit' || score > 0);

/** Whether a run can be continued. Blitz and Training are over in minutes. */
export const isSaved = (options: RunOptions): boolean =>
  !isPractice(options) && (options.mode === 'campaign' || options.mode === 'daily');
