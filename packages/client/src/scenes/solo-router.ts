import { createGameOverScene, createRunScene } from '@void-gladiator/game-core';
import { createSavedRunsScene, type SavedRunFailure } from '@void-gladiator/menus';
import type { Ghost, Match, NewRunOptions, Race, Scene } from '@void-gladiator/protocol';
import { describeDailyEnd, isPastDaily } from '../daily/describe-daily.ts';
import { exportAction } from '../exports/export-action.ts';
import { raceBestActions } from '../ghosts/race-actions.ts';
import { canQuit } from '../platform-controls.ts';
import { loadStoredRun } from '../replays/load-replay.ts';
import { listSavedRuns } from '../runs/list-saved-runs.ts';
import type { Services } from '../services.ts';
import { shareEndedRunActions } from '../share/share-actions.ts';
import { createTitleFromStore } from '../title/create-title.ts';

type FailureType = 'continue' | 'take_over';

/** The part of `SceneRouter` that moves between the title, the saved runs, a solo run and game over. */
interface SoloRouter {
  /** Leaves any run in progress. */
  showTitle(): void;
  showSavedRuns(failure?: SavedRunFailure): void;
  startRun(options: NewRunOptions, ghost?: Ghost): void;
  continueRun(id: string, failureType: FailureType): void;
  discardRun(id: string): void;
  finishRun(): void;
}

interface Navigation {
  /** Replaces every open scene. */
  show(scene: Scene): void;
  push(scene: Scene): void;
  top(): Scene;
}

const SOLO_PLAYER = 0;

export function createSoloRouter(services: Services, { show, push, top }: Navigation): SoloRouter {
  const { platform, store, runs } = services;
  /** The last run that the player set up, so that the title offers the same choices again. */
  let lastChosen: NewRunOptions | null = null;
  /** Set if the latest run is a race. */
  let race: Race | undefined;

  const showWithGhost = (scene: Scene): void => show(race?.addTo(scene) ?? scene);

  function showRun(match: Match, ghost?: Ghost): void {
    race = ghost?.startRace({ id: runs.currentId() ?? '', view: match.view });
    showWithGhost(createRunScene(match, SOLO_PLAYER, { kind: 'solo', canQuit: canQuit(platform) }));
  }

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

  function startRun(options: NewRunOptions, ghost?: Ghost): void {
    if (options.mode !== 'daily' && !ghost) lastChosen = options;
    showRun(runs.start(options), ghost);
  }

  /** Returns whether the run could be continued. */
  function resumeRun(id: string, failureType: FailureType, ghost?: Ghost): boolean {
    const match = runs.resume(id);
    if (match === null) showSavedRuns({ type: failureType, id });
    else showRun(match, ghost);
    return match !== null;
  }

  /** The ghost is read first, so that reading it does not hold up the fight. */
  async function resumeRace(id: string, failureType: FailureType): Promise<void> {
    const requester = top();
    const { loadSavedGhost } = await import('../ghosts/index.ts');
    if (top() !== requester) return;
    const saved = loadSavedGhost(services, id);
    if (saved.ok) resumeRun(id, failureType, saved.ghost);
    else if (resumeRun(id, failureType)) push(saved.message);
  }

  function continueRun(id: string, failureType: FailureType): void {
    if (store.ghosts.has(id)) void resumeRace(id, failureType);
    else resumeRun(id, failureType);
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
      ...shareEndedRunActions(services, { ...result, runId }),
      exportAction(services, () => loadStoredRun(store, runId)),
      ...raceBestActions(services, result.options),
    ];
    const raceResult = race?.describeResult(result.summary);
    const dailyTry = describeDailyEnd(services, runId, result.options);
    const isRetryLate = (): boolean => isPastDaily(result.options, services.platform.now());
    showWithGhost(
      createGameOverScene(
        { ...result, race: raceResult, dailyTry, isRetryLate, notices: services.notices() },
        actions,
      ),
    );
  }

  return { showTitle, showSavedRuns, startRun, continueRun, discardRun, finishRun };
}
