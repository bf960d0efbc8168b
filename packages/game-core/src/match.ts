import type { Match, Checkpoint, RunOptions, View } from '@void-gladiator/protocol';
import { hashJson } from '@void-gladiator/shared';
import { capture, follow } from './checkpoint/capture.ts';
import { restoreRun } from './checkpoint/restore.ts';
import { createRun } from './state/create-run.ts';
import { step } from './step.ts';
import { project } from './view/project.ts';
import { summarize } from './view/summary.ts';

/** A run simulated here. */
export interface LocalMatch extends Match {
  /** Stands for the whole state: two runs with the same hash will go on alike. */
  hash(): string;
  /** Where the run would be continued from: the same object until that moves, `null` once ended. */
  checkpoint(): Checkpoint | null;
}

export function createMatch(options: RunOptions, from: Checkpoint | null = null): LocalMatch {
  const state = from ? restoreRun(options, from) : createRun(options);
  let checkpoint: Checkpoint | null = capture(state);
  let view: View | null = null;
  return {
    options,
    advance(commands) {
      step(state, commands);
      checkpoint &&= follow(checkpoint, state);
      view = null;
    },
    view: () => (view ??= project(state)),
    summary: () => summarize(state),
    checkpoint: () => checkpoint,
    hash: () => hashJson(state),
  };
}
