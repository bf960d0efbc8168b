import { listMissingContent, type GameOverData } from '@void-gladiator/game-core';
import type { Store } from '@void-gladiator/persistence';
import type { Command, Match, NewRunOptions, RunStart } from '@void-gladiator/protocol';
import type { Platform } from '../platform.ts';
import { startReplayRecording, type ReplayRecording } from '../replays/replay-recording.ts';
import { createActiveRun, type ActiveRun, type NewPersonalBests } from './active-run.ts';
import { addRunToRecords } from './add-to-records.ts';
import { autosaveRun, saveAndReleaseRun } from './autosave.ts';
import { randomSeed } from './random-seed.ts';

/** Starts, autosaves, records and ends solo runs. Each run gets one line in the records. */
export interface RunController {
  /** Ends any run in progress first. */
  start(options: NewRunOptions): Match;
  /** Continues a saved run. Returns `null` if it is gone, is open elsewhere, or needs missing content. */
  resume(id: string): Match | null;
  /** Ends the run, so that it cannot be continued. Returns `null` if no run is in progress. */
  end(): Omit<GameOverData, 'notices'> | null;
  /** Stops playing the run. It stays saved if its mode can be continued. */
  leave(): void;
  /** Deletes a saved run. Its score so far stays in the records. */
  discard(id: string): void;
  /** The ids of the enemies met in any run, including this one. */
  enemiesMet(): string[];
}

/** `isSlowed` returns whether Game speed is set below 100%. */
export function createRunController(
  store: Store,
  platform: Pick<Platform, 'now' | 'freshId'>,
  isSlowed: () => boolean,
): RunController {
  let current: ActiveRun | null = null;
  let recording: ReplayRecording | null = null;

  const addToRecords = (run: ActiveRun): NewPersonalBests =>
    addRunToRecords(store, run, platform.now());
  const autosave = (run: ActiveRun): void => autosaveRun(store, run, platform.now());

  /** The record is written before the save is deleted, so a crash between the two loses nothing. */
  function finalize(run: ActiveRun): NewPersonalBests {
    if (run.records) return run.records;
    run.records = addToRecords(run);
    store.savedRuns.remove(run.id);
    return run.records;
  }

  function advance(run: ActiveRun, commands: readonly Command[]): void {
    const { match, slowed } = run;
    const before = match.checkpoint();
    if (isSlowed() && match.view().phase === 'fight') run.slowed = true;
    match.advance(commands);
    recording?.tick(commands);
    // A death is stored at once, so that quitting during its animation does not undo it.
    if (match.checkpoint() === null) finalize(run);
    else if (match.checkpoint() !== before || run.slowed !== slowed) autosave(run);
  }

  function begin(id: string, start: RunStart, slowed: boolean): Match {
    const run = createActiveRun(id, start, slowed);
    current = run;
    recording = startReplayRecording(store, id, start, run.match);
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
    if (run === null) return null;
    const { id, match, slowed } = run;
    const records = finalize(run);
    return {
      runId: id,
      options: match.options,
      summary: match.summary(),
      view: match.view(),
      slowed,
      records,
    };
  }

  function leave(): void {
    const run = stop();
    if (run === null || run.records) return;
    addToRecords(run);
    saveAndReleaseRun(store, run, platform.now());
  }

  return {
    start(newOptions) {
      end();
      const options = { ...newOptions, seed: newOptions.seed ?? randomSeed(platform) };
      return begin(platform.freshId(), { options, checkpoint: null }, false);
    },
    resume(id) {
      leave();
      const listed = store.savedRuns.list().find((run) => run.id === id);
      const saved = listed && listMissingContent(listed).length === 0 && store.savedRuns.claim(id);
      if (!saved) return null;
      return begin(id, { options: saved.options, checkpoint: saved.checkpoint }, saved.slowed);
    },
    end,
    leave,
    discard(id) {
      const saved = store.savedRuns.claim(id);
      if (saved === null) return;
      // If the game was killed, the run has no record yet, or one with an older score.
      const record = store.records().recent.find((run) => run.id === id);
      const isAhead = saved.checkpoint.tally.score > (record?.score ?? 0);
      if (isAhead && listMissingContent(saved).length === 0) {
        addToRecords(createActiveRun(id, saved, saved.slowed));
      }
      store.savedRuns.remove(id);
    },
    enemiesMet: () => [...store.bestiary.met(), ...(current?.match.summary().met ?? [])],
  };
}
