// Sorts verified runs into tables. `leaderboard --json` prints these types, so their names are fixed.
import { getDailyDay, getSeedAndPool } from '@void-gladiator/content';
import type { RunOptions } from '@void-gladiator/protocol';
import type { AdmittedRun, RunResult, UnrankedRun } from './admit-run.ts';

/** The options that two runs must share to be ranked together. */
export interface TableOptions extends Pick<
  RunOptions,
  'mode' | 'seed' | 'difficulty' | 'gladiators'
> {
  /** A Daily's UTC date, or else `null`. */
  day: string | null;
  rank: number;
  pool: string;
  coop: boolean;
}

export interface RankedRun extends RunResult {
  /** Equal scores share a place. */
  place: number;
  /** Whether another player's file holds the very same fight. One of the two is a copy. */
  identical: boolean;
}

export interface Table extends TableOptions {
  runs: RankedRun[];
}

const toTableOptions = (options: RunOptions): TableOptions => ({
  mode: options.mode,
  day: getDailyDay(options),
  ...getSeedAndPool(options),
  difficulty: options.difficulty,
  gladiators: options.gladiators,
  rank: options.rank ?? 0,
  coop: options.names !== undefined,
});

/** Whether `run` is `other`, or is `other` up to a point at which that was left. */
const isPartOf = (run: AdmittedRun, other: AdmittedRun): boolean =>
  other.endHashes.includes(run.endHashes.at(-1) ?? null);

const isSameRun = (a: AdmittedRun, b: AdmittedRun): boolean => isPartOf(a, b) || isPartOf(b, a);

/** A file with no name is a copy of any named file with the same run. */
function findOriginal(run: AdmittedRun, kept: readonly AdmittedRun[]): AdmittedRun | undefined {
  const { player } = run.result;
  return kept.find(
    (other) => (player === null || player === other.result.player) && isSameRun(run, other),
  );
}

/** Of the files that hold one player's run, it keeps the one with the highest score. */
function separateCopies(runs: readonly AdmittedRun[]): {
  kept: AdmittedRun[];
  copies: UnrankedRun[];
} {
  const kept: AdmittedRun[] = [];
  const copies: UnrankedRun[] = [];
  const isUnnamed = ({ result }: AdmittedRun): number => Number(result.player === null);
  for (const run of runs.toSorted(
    (a, b) => isUnnamed(a) - isUnnamed(b) || b.result.score - a.result.score,
  )) {
    const { player, files } = run.result;
    const original = findOriginal(run, kept)?.result.files[0];
    if (original === undefined) kept.push(run);
    else
      copies.push({ player, files, reason: 'copy', message: `It is the same run as ${original}.` });
  }
  return { kept, copies };
}

const rankTable = (runs: readonly AdmittedRun[]): RankedRun[] =>
  runs
    .toSorted((a, b) => b.result.score - a.result.score)
    .map((run) => ({
      place: 1 + runs.filter(({ result }) => result.score > run.result.score).length,
      ...run.result,
      identical: runs.some((other) => other !== run && isSameRun(run, other)),
    }));

/** The newest Daily comes first, and after the Dailies the seed with the most runs. */
const compareTables = (a: Table, b: Table): number =>
  (b.day ?? '').localeCompare(a.day ?? '', 'en') || b.runs.length - a.runs.length;

export function rankRuns(runs: readonly AdmittedRun[]): { tables: Table[]; copies: UnrankedRun[] } {
  const { kept, copies } = separateCopies(runs);
  const groups = new Map<string, { options: TableOptions; members: AdmittedRun[] }>();
  for (const run of kept) {
    const options = toTableOptions(run.options);
    const key = JSON.stringify(options);
    groups.set(key, { options, members: [...(groups.get(key)?.members ?? []), run] });
  }
  const tables = [...groups.values()].map(({ options, members }) => ({
    ...options,
    runs: rankTable(members),
  }));
  return { tables: tables.sort(compareTables), copies };
}
