import type { Command } from './command.ts';
import type { RunOptions, RunSummary } from './run.ts';
import type { View } from './view.ts';

/** A running simulation of a run: commands go in, and Views come out. */
export interface Match {
  readonly options: RunOptions;
  /** Simulates one tick. */
  advance(commands: readonly Command[]): void;
  view(): View;
  summary(): RunSummary;
}
