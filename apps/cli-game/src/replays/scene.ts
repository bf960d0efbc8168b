import { createNoReplayScene, createReplayScene } from '@void-gladiator/menus';
import type { Store } from '@void-gladiator/persistence';
import type { Scene } from '@void-gladiator/protocol';
import { Failure } from '../exit.ts';
import { loadRun } from './load.ts';

export const watchableRuns = (store: Store): Set<string> =>
  new Set(store.replays.list().map(({ runId }) => runId));

/** The viewer, or else why there is nothing to watch. */
export function watchScene(store: Store, runId: string): Scene {
  try {
    return createReplayScene(loadRun(store, runId));
  } catch (error) {
    if (error instanceof Failure) return createNoReplayScene(error.message);
    throw error;
  }
}
