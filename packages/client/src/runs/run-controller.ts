import { isResumableRun, listMissingContent, type GameOverData } from '@void-gladiator/game-core';
import { listResults, type Store } from '@void-gladiator/persistence';
import {
  FULL_SPEED,
  type Command,
  type Match,
  type NewRunOptions,
  type RunOptions,
  type RunStart,
  type SavedRun,
} from '@void-gladiator/protocol';
import { applyUnlocks } from '../career/apply-unlocks.ts';
import type { CareerController } from '../career/career-controller.ts';
import { addKillsAndParries, addRunToFigures } from '../career/run-career.ts';
import { logDailyResults, logDailyStart } from '../daily/track-tries.ts';
import type { Platform } from '../platform.ts';
import { startReplayRecording, type ReplayRecording } from '../replays/replay-recording.ts';
import {
  createActiveRun,
  NO_NEW_BESTS,
  type ActiveRun,
  type NewPersonalBests,
} from './active-run.ts';
import { addRunToRecords } from './add-to-records.ts';
import { autosaveRun, saveAndReleaseRun } from './autosave.ts';
import { randomSeed } from './random-seed.ts';

/** Starts, autosaves, records and ends solo runs. */
export interface RunController {
  /** Ends any run in progress first. */
  start(options: NewRunOptions): Match;
  /** Continues a saved run. Returns `null` if it is gone, is open elsewhere, or needs missing content. */
  resume(id: string): Match | null;
  /** The id of the run in progress, or `null` if there is none. */
  currentId(): string | null;
  /** The options of the run in progress, or `null` if there is none. */
  currentOptions(): RunOptions | null;
  /** Whether another game has taken over the run in progress. This game then stores no more of it. */
  isTakenOver(): boolean;
  /** Ends the run, so that it cannot be continued. Returns `null` if this game has no run. */
  end(): Omit<GameOverData, 'notices'> | null;
  /** Stores what is otherwise stored on leaving, for a game that may be killed without warning. */
  saveProgress(): void;
  /** Stops playing the run. It stays saved if its mode can be continued. */
  leave(): void;
  /** Deletes a saved run. Its score so far stays in the records. A run that cannot be deleted stays listed. */
  discard(id: string): void;
  /** The ids of the enemies met in any run, including this one. */
  enemiesMet(): string[];
}

/** `gameSpeed` returns the Game speed setting, in percent. */
export function createRunController(
  store: Store,
  career: CareerController,
  platform: Pick<Platform, 'now' | 'freshId'>,
  gameSpeed: () => number,
): RunController {
  let current: ActiveRun | null = null;
  let recording: ReplayRecording | null = null;

  const addToRecords = (run: ActiveRun): NewPersonalBests =>
    addRunToRecords(store, run, platform.now());
  const isTakenOver = (run: ActiveRun): boolean =>
    (run.isTakenOver ||= store.savedRuns.giveUpIfTakenOver(run.id));

  function autosave(run: ActiveRun): void {
    // The replay is written up to the save, so that a killed game's sittings still join up.
    recording?.flush();
    if (!isTakenOver(run)) autosaveRun(store, run, platform.now());
  }

  /** The record is written before the save is deleted, so a crash between the two loses nothing. */
  function finalize(run: ActiveRun): NewPersonalBests {
    if (run.records) return run.records;
    if (isTakenOver(run)) return NO_NEW_BESTS;
    run.records = addToRecords(run);
    run.career?.finish();
    if (store.savedRuns.remove(run.id)) store.ghosts.remove(run.id);
    return run.records;
  }

  function advance(run: ActiveRun, commands: readonly Command[]): void {
    const { match, slowed } = run;
    const before = match.checkpoint();
    const speed = match.view().phase === 'fight' ? gameSpeed() : FULL_SPEED;
    if (speed < FULL_SPEED) run.slowed = true;
    match.advance(commands);
    recording?.tick(commands, speed);
    if (!run.isTakenOver) run.career?.update();
    // A death is stored at once, so that quitting during its animation does not undo it.
    if (match.checkpoint() === null) finalize(run);
    else if (match.checkpoint() !== before || run.slowed !== slowed) autosave(run);
  }

  function begin(id: string, start: RunStart, saved: SavedRun | null): Match {
    const slowed = saved?.slowed ?? false;
    const run = createActiveRun(id, start, slowed);
    run.career = career.follow(run, saved);
    current = run;
    recording = startReplayRecording(store, id, start, run.match, slowed);
    autosave(run);
    return { ...run.match, advance: (commands) => advance(run, commands) };
  }

  /** Finishes the replay, and returns the run that was in progress. */
  function stop(): ActiveRun | null {
    const run = current;
    current = null;
    recording?.end();
    recording = null;
    return run;
  }

  function end(): ReturnType<RunController['end']> {
    const run = stop();
    if (run === null || isTakenOver(run)) return null;
    const { id, match, slowed, continued } = run;
    const records = finalize(run);
    return {
      runId: id,
      options: match.options,
      summary: match.summary(),
      view: match.view(),
      slowed,
      continued,
      records,
      ...(run.career && { career: career.report(run.career) }),
    };
  }

  function saveProgress(): void {
    recording?.flush();
    if (current === null || current.records || isTakenOver(current)) return;
    store.bestiary.add(current.match.summary().met);
    current.career?.storeBests();
    autosaveRun(store, current, platform.now());
  }

  function leave(): void {
    const run = stop();
    if (run === null || run.records || isTakenOver(run)) return;
    addToRecords(run);
    if (isResumableRun(run.match.options)) run.career?.storeBests();
    else run.career?.finish();
    saveAndReleaseRun(store, run, platform.now());
  }

  return {
    start(newOptions) {
      end();
      career.refresh();
      const seed = newOptions.seed ?? randomSeed(platform);
      const options = { ...applyUnlocks(newOptions, career.unlocks()), seed };
      const id = platform.freshId();
      logDailyResults(store);
      logDailyStart(store, id, options, platform.now());
      return begin(id, { options, checkpoint: null }, null);
    },
    resume(id) {
      leave();
      const listed = store.savedRuns.list().find((run) => run.id === id);
      const saved = listed && listMissingContent(listed).length === 0 && store.savedRuns.claim(id);
      if (!saved) return null;
      return begin(id, { options: saved.options, checkpoint: saved.checkpoint }, saved);
    },
    currentId: () => current?.id ?? null,
    currentOptions: () => current?.match.options ?? null,
    isTakenOver: () => current !== null && isTakenOver(current),
    end,
    saveProgress,
    leave,
    discard(id) {
      const saved = store.savedRuns.claim(id);
      if (saved === null) return;
      // If the game was killed, the run has no record yet, or one with an older score or wave.
      const record = listResults(store.records()).find(
        (run) => run.id === id && !run.continuedLater,
      );
      const { tally, wave } = saved.checkpoint;
      const isAhead = tally.score > (record?.score ?? 0) || wave > (record?.wave ?? 1);
      if (listMissingContent(saved).length === 0) {
        const run = createActiveRun(id, saved, saved.slowed);
        if (isAhead) addToRecords({ ...run, continued: saved.continued ?? false });
        if (!isAhead && record?.earlierRules) addKillsAndParries(store, id, run.match);
        else addRunToFigures(store, id, run.match);
      }
      if (store.savedRuns.remove(id)) store.ghosts.remove(id);
      else store.savedRuns.release(saved);
    },
    enemiesMet: () => [...store.bestiary.met(), ...(current?.match.summary().met ?? [])],
  };
}
