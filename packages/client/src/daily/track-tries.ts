// Keeps the log of tries at the Daily. A try is logged as it starts. Its score comes from the records
// and the saved runs, which also hold the tries of earlier releases, and the progress of a killed game.
import { getDailyDay } from '@void-gladiator/content';
import {
  listResults,
  mergeTries,
  toTryKey,
  type DailyTry,
  type RunRecord,
  type Store,
} from '@void-gladiator/persistence';
import type { RunOptions, SavedRun } from '@void-gladiator/protocol';
import { addDays, toDay } from '@void-gladiator/ui';

/** How long after midnight a run that was started before it may end. */
const MAX_OVERRUN_MS = 3 * 60 * 60 * 1000;

type Result = Pick<
  RunRecord,
  'id' | 'endedAt' | 'mode' | 'seed' | 'outcome' | 'score' | 'wave' | 'slowed' | 'continued'
>;

const toResult = ({ id, savedAt, options, checkpoint, slowed, continued }: SavedRun): Result => ({
  ...options,
  id,
  endedAt: savedAt,
  outcome: checkpoint.won ? 'won' : 'quit',
  score: checkpoint.tally.score,
  wave: checkpoint.wave,
  slowed,
  continued: continued ?? false,
});

const nextOrder = (tries: readonly DailyTry[], day: string): number =>
  tries.reduce((last, each) => (each.day === day ? Math.max(last, each.order) : last), 0) + 1;

/** A result does not say when its run started. A run that was started on time may end after midnight. */
const seemsLate = ({ endedAt, continued }: Result, day: string): boolean =>
  !continued && Date.parse(endedAt) > Date.parse(addDays(day, 1)) + MAX_OVERRUN_MS;

function listTriesFromResults(store: Store, logged: readonly DailyTry[]): DailyTry[] {
  const results = [
    ...listResults(store.records()).reverse(),
    ...store.savedRuns.list().map(toResult),
  ].sort((a, b) => Date.parse(a.endedAt) - Date.parse(b.endedAt));
  return results.flatMap((result, index) => {
    const day = getDailyDay(result);
    if (day === null) return [];
    const { id, score, wave, slowed, outcome } = result;
    const key = toTryKey(id);
    const marks: DailyTry['marks'] = [];
    const isLogged = logged.some((each) => each.key === key && each.day === day);
    if (!isLogged && seemsLate(result, day)) marks.push('late');
    if (slowed) marks.push('slowed');
    if (outcome === 'won') marks.push('won');
    return [{ day, order: nextOrder(logged, day) + index, key, score, wave, marks }];
  });
}

/** Sorted by day, and then as they were played. It reads several folders, and writes nothing. */
export function loadDailyTries(store: Store): DailyTry[] {
  const logged = store.daily.load();
  return mergeTries([...logged, ...listTriesFromResults(store, logged)]);
}

/** Logs what only the records and the saved runs hold, since those are deleted in time. */
export function logDailyResults(store: Store): void {
  store.daily.add(listTriesFromResults(store, store.daily.load()));
}

/** Logs a new run if it is a Daily. Call it before the run is first saved. */
export function logDailyStart(store: Store, runId: string, options: RunOptions, now: Date): void {
  const day = getDailyDay(options);
  if (day === null) return;
  const order = nextOrder(store.daily.load(), day);
  const marks: DailyTry['marks'] = day === toDay(now) ? [] : ['late'];
  store.daily.add([{ day, order, key: toTryKey(runId), score: 0, wave: 1, marks }]);
}
