import { getRecordCategoryKey, type RunRecord } from './records.ts';

const toKey = (result: RunRecord): string =>
  JSON.stringify([getRecordCategoryKey(result), result.seed, result.pool]);

/**
 * The id of the run with the best score on each seed with equal options, which is the ghost to race.
 * Slowed runs, and those under earlier rules, have bests of their own. `results` must be newest first,
 * so that a tie goes to the earlier run.
 */
export function listSeedBests(results: readonly RunRecord[]): string[] {
  const bests = new Map<string, RunRecord>();
  for (const result of results) {
    const best = bests.get(toKey(result));
    if (!best || result.score >= best.score) bests.set(toKey(result), result);
  }
  return [...bests.values()].map(({ id }) => id);
}
