import type { RunOptions, RunSummary } from '@void-gladiator/protocol';

/** A solo run's result, as game over or the records have it. */
export interface SharedRun {
  runId: string;
  /** From a record, these may name content that this release lacks. */
  options: RunOptions;
  summary: Pick<RunSummary, 'outcome' | 'score' | 'wave' | 'ticks' | 'killedBy' | 'masteries'>;
  slowed: boolean;
  continued?: boolean;
  /** Whether the run was played before schools and coins. */
  earlierRules?: boolean;
}
