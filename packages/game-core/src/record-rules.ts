import type { RunOptions, RunSummary } from '@void-gladiator/protocol';

export const isPractice = ({ firstWave }: RunOptions): boolean => firstWave > 1;

/** Practice sets no record, and nor does a run that was left before anything happened. */
export const isWorthRecording = (options: RunOptions, { outcome, score }: RunSummary): boolean =>
  !isPractice(options) && (outcome !== 'quit' || score > 0);
