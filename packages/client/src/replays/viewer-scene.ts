import { createNoReplayScene, createReplayViewerScene } from '@void-gladiator/menus';
import type { RunResultKey, Scene } from '@void-gladiator/protocol';
import { createRunSource, ReplayError, type RecordedRun } from '@void-gladiator/replay';
import { downloadReplayActions } from '../scenes/file-actions.ts';
import type { Services } from '../services.ts';
import { loadStoredRun } from './load-replay.ts';
import { listRunActions } from './run-actions.ts';

export const createViewerScene = (services: Services, run: RecordedRun): Scene =>
  createReplayViewerScene(
    createRunSource(run),
    listRunActions(services, () => run),
  );

/** The replay viewer for a stored run, or a screen that says why it cannot be watched. */
export function createStoredReplayScene(
  services: Services,
  runId: string,
  result?: RunResultKey,
): Scene {
  try {
    const run = loadStoredRun(services.store, runId, result);
    return createReplayViewerScene(createRunSource(run), [
      ...downloadReplayActions(services.platform, runId),
      ...listRunActions(services, () => run),
    ]);
  } catch (error) {
    if (error instanceof ReplayError) return createNoReplayScene(error.message);
    throw error;
  }
}
