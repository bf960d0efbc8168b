import type { Bout, RunOptions, View } from '@void-gladiator/protocol';
import { hashJson } from '@void-gladiator/shared';
import { createRun } from './state/create-run.ts';
import { step } from './step.ts';
import { project } from './view/project.ts';
import { summarize } from './view/summary.ts';

/** A run simulated here. */
export interface LocalBout extends Bout {
  /** Stands for the whole state: two runs with the same hash will go on alike. */
  hash(): string;
}

export function createBout(options: RunOptions): LocalBout {
  const state = createRun(options);
  let view: View | null = null;
  return {
    options,
    advance(commands) {
      step(state, commands);
      view = null;
    },
    view: () => (view ??= project(state)),
    summary: () => summarize(state),
    hash: () => hashJson(state),
  };
}
