import type { RunRecord } from './records.ts';

const toKey = ({ mode, seed, difficulty, gladiator, rank, pool }: RunRecord): string =>
  JSON.stringify([mode, seed, difficulty, gladiator, rank, pool]);

/**
 * The id of the run with the best score on each seed that several runs have played with equal options.
 * That run is the ghost to race, however many tries have come after it.
 */
export function listSeedBests(results: readonly RunRecord[]): string[] {
  const groups = new Map<string, RunRecord[]>();
  for (const result of results)
    groups.set(toKey(result), [...(groups.get(toKey(result)) ?? []), result]);
  return [...groups.values()]
    .filter((group) => group.length > 1)
    .map((group) => group.reduce((best, each) => (each.score >= best.score ? each : best)).id);
}
