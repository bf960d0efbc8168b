import type { Bout, RunOptions, View } from '@void-gladiator/protocol';
import { createRun } from './state/create-run.ts';
import { step } from './step.ts';
import { project } from './view/project.ts';
import { summarize } from './view/summary.ts';

/** A run simulated here. */
export function createBout(options: RunOptions): Bout {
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
  };
}
