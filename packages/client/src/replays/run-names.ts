// The names that stand for stored runs: `last`, `best`, and the start of a run's id.
import { listResults, type RunRecord, type Store } from '@void-gladiator/persistence';
import type { RunResultKey } from '@void-gladiator/protocol';
import { ReplayError } from '@void-gladiator/replay';

const SHORT_NAME_LENGTH = 6;

/** A stored run: up to `result`, or else to its end. */
export interface StoredRunKey {
  runId: string;
  result?: RunResultKey;
}

/** The ids of the runs that have a replay, with the one that was played last at the end. */
export const listStoredRunIds = (store: Store): string[] =>
  [
    ...new Set(
      store.replays
        .list()
        .map(({ runId }) => runId)
        .reverse(),
    ),
  ].reverse();

/** The start of the run's id, with more of it if another run's id starts the same way. */
export function toShortName(runId: string, allIds: readonly string[]): string {
  const isShared = (length: number): boolean =>
    allIds.some((id) => id !== runId && id.startsWith(runId.slice(0, length)));
  let length = SHORT_NAME_LENGTH;
  while (length < runId.length && isShared(length)) length++;
  return runId.slice(0, length);
}

export type RankedScore = Pick<RunRecord, 'score' | 'slowed' | 'earlierRules'>;

/** Sorts the best first. Today's rules come before earlier ones, and full speed before slowed. */
export const compareBestFirst = (a: RankedScore, b: RankedScore): number =>
  Number(a.earlierRules) - Number(b.earlierRules) ||
  Number(a.slowed) - Number(b.slowed) ||
  b.score - a.score;

/** The best result that has a replay. */
export function findBestRun(store: Store): StoredRunKey | null {
  const kept = new Set(listStoredRunIds(store));
  const [best] = listResults(store.records())
    .filter(({ id }) => kept.has(id))
    .reverse()
    .sort(compareBestFirst);
  return best ? { runId: best.id, result: { score: best.score, ticks: best.ticks } } : null;
}

/**
 * Returns `null` if no run has this name, in any letter case. Throws a `ReplayError` for a name that
 * fits several runs, and for `last` or `best` when there is no such run yet.
 */
export function findRunByName(store: Store, typed: string): StoredRunKey | null {
  const name = typed.trim().toLowerCase();
  const ids = listStoredRunIds(store);
  if (name === 'last') {
    const runId = ids.at(-1);
    if (runId) return { runId };
    throw new ReplayError('there is no replay yet. Play a run, or name a replay file.');
  }
  if (name === 'best') {
    const best = findBestRun(store);
    if (best) return best;
    throw new ReplayError(
      'no run in your records has a replay yet. Play one, or name a replay file.',
    );
  }
  if (ids.includes(name)) return { runId: name };
  const matches = name.length < SHORT_NAME_LENGTH ? [] : ids.filter((id) => id.startsWith(name));
  if (matches.length > 1) {
    const names = matches.map((id) => toShortName(id, ids)).join(', ');
    throw new ReplayError(`${name} is the start of several runs' names: ${names}.`);
  }
  return matches[0] ? { runId: matches[0] } : null;
}
