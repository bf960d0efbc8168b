import { createNoReplayScene, createReplayViewerScene } from '@void-gladiator/menus';
import type { Store } from '@void-gladiator/persistence';
import type { RunResultKey, Scene } from '@void-gladiator/protocol';
import { ReplayError } from '@void-gladiator/replay';
import { loadRunReplay } from './load-replay.ts';

/** The replay viewer for a stored run, or a screen that says why it cannot be watched. */
export function createStoredReplayScene(store: Store, runId: string, result?: RunResultKey): Scene {
  try {
    return createReplayViewerScene(loadRunReplay(store, runId, result));
  } catch (error) {
    if (error instanceof ReplayError) return createNoReplayScene(error.message);
    throw error;
  }
}
