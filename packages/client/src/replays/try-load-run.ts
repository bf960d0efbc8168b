import type { Scene } from '@void-gladiator/protocol';
import { ReplayError, type RecordedRun } from '@void-gladiator/replay';
import { accept, reject, type Parsed } from '../runs/parse-choices.ts';
import type { RunLoader } from './run-actions.ts';

/** The run, or why it cannot be read. */
export function tryLoadRun(loadRun: RunLoader): Parsed<RecordedRun> {
  try {
    return accept(loadRun());
  } catch (error) {
    if (error instanceof ReplayError) return reject(error.message);
    throw error;
  }
}

/** The screen that `show` makes of the run, or the one that `refuse` makes of why it cannot be read. */
export function createSceneForRun(
  loadRun: RunLoader,
  show: (run: RecordedRun) => Scene,
  refuse: (reason: string) => Scene,
): Scene {
  const run = tryLoadRun(loadRun);
  return run.ok ? show(run.value) : refuse(run.fault);
}
