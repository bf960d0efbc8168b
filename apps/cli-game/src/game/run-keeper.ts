import { randomUUID } from 'node:crypto';
import {
  createMatch,
  isSaved,
  isWorthRecording,
  missingContent,
  type LocalMatch,
} from '@void-gladiator/game-core';
import type { Store } from '@void-gladiator/persistence';
import type {
  Match,
  Command,
  SceneRequest,
  RunStart,
  RunSummary,
  SavedRun,
} from '@void-gladiator/protocol';
import { startRecording, type Recording } from '../replays/recording.ts';
import { freshSeed } from './fresh-seed.ts';

/** A run's options, perhaps with the seed left to chance. */
export type RunOrder = Extract<SceneRequest, { type: 'start_run' }>['options'];

type NewRecords = ReturnType<Store['addRun']>;

interface Run {
  /** The same each time that the run is continued. */
  id: string;
  match: LocalMatch;
  slowed: boolean;
  /** `null` until the run is in the records for good. */
  records: NewRecords | null;
}

export interface EndedRun extends Run {
  summary: RunSummary;
  records: NewRecords;
}

/** Holds the run in progress, keeps it saved, and sees that it has one line in the records. */
export interface RunKeeper {
  /** Ends any run in progress first. */
  start(order: RunOrder): Match;
  /** Continues a saved run. `null` if it is gone, is another game's, or names missing content. */
  resume(id: string): Match | null;
  /** Ends the run for good. `null` when no run is in progress. */
  end(): EndedRun | null;
  /** Stops playing the run, which stays saved if it is of a kind that is. */
  leave(): void;
  /** Removes a saved run. What it had reached stays in the records. */
  discard(id: string): void;
  /** The ids of the enemies met in any run, this one included. */
  met(): string[];
}

const NO_RECORDS: NewRecords = { bestScore: false, bestWave: false };

function addToRecords(store: Store, { id, match, slowed }: Run): NewRecords {
  const summary = match.summary();
  store.bestiary.add(summary.met);
  if (!isWorthRecording(match.options, summary)) return NO_RECORDS;
  const { mode, difficulty, seed, gladiators } = match.options;
  const { outcome, score, wave, ticks, killedBy, build } = summary;
  const start = { mode, difficulty, gladiator: gladiators[0] ?? '', seed };
  const end = { outcome, score, wave, ticks, killedBy, build, slowed };
  return store.addRun({ id, endedAt: new Date().toISOString(), ...start, ...end });
}

/** The record goes first, so that a kill between the two steps loses nothing. */
function settle(store: Store, run: Run): NewRecords {
  if (run.records) return run.records;
  run.records = addToRecords(store, run);
  store.savedRuns.remove(run.id);
  return run.records;
}

function savedFormOf({ id, match, slowed }: Run): SavedRun | null {
  const { options } = match;
  const checkpoint = match.checkpoint();
  if (checkpoint === null || !isSaved(options)) return null;
  return { id, savedAt: new Date().toISOString(), slowed, options, checkpoint };
}

function save(store: Store, run: Run): void {
  const saved = savedFormOf(run);
  if (saved) store.savedRuns.save(saved);
}

const runFrom = (id: string, { options, checkpoint }: RunStart, slowed: boolean): Run => ({
  id,
  match: createMatch(options, checkpoint),
  slowed,
  records: null,
});

/** `isSlow` says whether the game is now set below full speed. */
export function createRunKeeper(store: Store, isSlow: () => boolean): RunKeeper {
  let current: Run | null = null;
  let recording: Recording | null = null;

  function advance(run: Run, commands: readonly Command[]): void {
    const { match, slowed } = run;
    const before = match.checkpoint();
    if (isSlow() && match.view().phase === 'fight') run.slowed = true;
    match.advance(commands);
    recording?.tick(commands);
    // A fall counts at once, and not when its last moments have been shown.
    if (match.checkpoint() === null) settle(store, run);
    else if (match.checkpoint() !== before || run.slowed !== slowed) save(store, run);
  }

  function begin(id: string, start: RunStart, slowed: boolean): Match {
    const run = runFrom(id, start, slowed);
    current = run;
    recording = startRecording(store, id, start, run.match);
    save(store, run);
    return { ...run.match, advance: (commands) => advance(run, commands) };
  }

  /** Every run stops here, whether it is ended or left. */
  function stop(): Run | null {
    const run = current;
    current = null;
    recording?.end();
    recording = null;
    return run;
  }

  function end(): EndedRun | null {
    const run = stop();
    return run && { ...run, summary: run.match.summary(), records: settle(store, run) };
  }

  function leave(): void {
    const run = stop();
    if (run === null || run.records) return;
    const saved = savedFormOf(run);
    addToRecords(store, run);
    if (saved) store.savedRuns.release(saved);
  }

  return {
    start(order) {
      end();
      const options = { ...order, seed: order.seed ?? freshSeed() };
      return begin(randomUUID(), { options, checkpoint: null }, false);
    },
    resume(id) {
      leave();
      const listed = store.savedRuns.list().find((run) => run.id === id);
      const saved = listed && missingContent(listed).length === 0 && store.savedRuns.take(id);
      if (!saved) return null;
      return begin(id, { options: saved.options, checkpoint: saved.checkpoint }, saved.slowed);
    },
    end,
    leave,
    discard(id) {
      const saved = store.savedRuns.take(id);
      if (saved === null) return;
      // A game that was killed left no line in the records, or an old one.
      const line = store.records().recent.find((run) => run.id === id);
      const isAhead = saved.checkpoint.tally.score > (line?.score ?? 0);
      if (isAhead && missingContent(saved).length === 0) {
        addToRecords(store, runFrom(id, saved, saved.slowed));
      }
      store.savedRuns.remove(id);
    },
    met: () => [...store.bestiary.met(), ...(current?.match.summary().met ?? [])],
  };
}
