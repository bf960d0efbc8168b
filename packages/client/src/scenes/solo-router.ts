import { createGameOverScene, createRunScene } from '@void-gladiator/game-core';
import { createSavedRunsScene, type SavedRunFailure } from '@void-gladiator/menus';
import type { Match, NewRunOptions, Scene } from '@void-gladiator/protocol';
import { canQuit } from '../platform-controls.ts';
import { loadStoredRun } from '../replays/load-replay.ts';
import { listRunActions } from '../replays/run-actions.ts';
import { listSavedRuns } from '../runs/list-saved-runs.ts';
import type { Services } from '../services.ts';
import { createTitleFromStore } from '../title/create-title.ts';
import { downloadReplayActions } from './file-actions.ts';

/** The part of `SceneRouter` that moves between the title, the saved runs, a solo run and game over. */
interface SoloRouter {
  /** Leaves any run in progress. */
  showTitle(): void;
  showSavedRuns(failure?: SavedRunFailure): void;
  startRun(options: NewRunOptions): void;
  continueRun(id: string, failureType: 'continue' | 'take_over'): void;
  discardRun(id: string): void;
  finishRun(): void;
}

interface Navigation {
  /** Replaces every open scene. */
  show(scene: Scene): void;
  push(scene: Scene): void;
}

const SOLO_PLAYER = 0;

export function createSoloRouter(services: Services, { show, push }: Navigation): SoloRouter {
  const { platform, store, runs } = services;
  /** The last run that the player set up, so that the title offers the same choices again. */
  let lastChosen: NewRunOptions | null = null;

  const showRun = (match: Match): void =>
    show(createRunScene(match, SOLO_PLAYER, { kind: 'solo', canQuit: canQuit(platform) }));

  function showTitle(): void {
    runs.leave();
    show(createTitleFromStore(services, lastChosen));
  }

  /** The title is rebuilt too, since its Continue entry describes the saved runs. */
  function showSavedRuns(failure?: SavedRunFailure): void {
    showTitle();
    const saved = listSavedRuns(store);
    if (saved.length > 0 || failure) push(createSavedRunsScene(saved, platform.wording, failure));
  }

  function startRun(options: NewRunOptions): void {
    if (options.mode !== 'daily') lastChosen = options;
    showRun(runs.start(options));
  }

  function continueRun(id: string, failureType: 'continue' | 'take_over'): void {
    const match = runs.resume(id);
    if (match === null) showSavedRuns({ type: failureType, id });
    else showRun(match);
  }

  function discardRun(id: string): void {
    runs.discard(id);
    const isStillSaved = store.savedRuns.list().some((run) => run.id === id);
    showSavedRuns(isStillSaved ? { type: 'discard', id } : undefined);
  }

  function finishRun(): void {
    const result = runs.end();
    if (!result?.runId) return showTitle();
    const { runId } = result;
    const actions = [
      ...downloadReplayActions(platform, runId, 'Download replay'),
      ...listRunActions(services, () => loadStoredRun(store, runId)),
    ];
    show(createGameOverScene({ ...result, notices: services.notices() }, actions));
  }

  return { showTitle, showSavedRuns, startRun, continueRun, discardRun, finishRun };
}
