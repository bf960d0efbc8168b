import { createNoReplayScene, createReplayViewerScene } from '@void-gladiator/menus';
import type { RunResultKey, Scene } from '@void-gladiator/protocol';
import { createRunSource, type RecordedRun } from '@void-gladiator/replay';
import type { Services } from '../services.ts';
import { loadStoredRun } from './load-replay.ts';
import { listRunActions } from './run-actions.ts';
import { createSceneForRun } from './try-load-run.ts';

export const createViewerScene = (services: Services, run: RecordedRun): Scene =>
  createReplayViewerScene(createRunSource(run), (playhead) =>
    listRunActions(services, () => run, playhead),
  );

/** The replay viewer for a stored run, or a screen that says why it cannot be watched. */
export function createStoredReplayScene(
  services: Services,
  runId: string,
  result?: RunResultKey,
): Scene {
  return createSceneForRun(
    () => loadStoredRun(services.store, runId, result),
    (run) => createViewerScene(services, run),
    createNoReplayScene,
  );
}
