import * as v from 'valibot';
import { type FileFormat, SafeTextSchema } from '../file-format.ts';

const MAX_RECENT_RUNS = 50;

const MEASURES = ['score', 'wave'] as const;
type Measure = (typeof MEASURES)[number];

const AmountSchema = v.pipe(v.number(), v.finite(), v.minValue(0));

const RunRecordSchema = v.object({
  id: SafeTextSchema,
  endedAt: v.pipe(v.string(), v.isoTimestamp()),
  mode: SafeTextSchema,
  difficulty: SafeTextSchema,
  gladiator: SafeTextSchema,
  seed: SafeTextSchema,
  outcome: v.picklist(['fell', 'won', 'quit']),
  score: AmountSchema,
  wave: AmountSchema,
  ticks: AmountSchema,
  killedBy: v.nullable(SafeTextSchema),
  /** The names of the upgrade cards that the player took. */
  build: v.array(SafeTextSchema),
  /** Whether any part of the run was played below full speed. A version 1 file may lack this. */
  slowed: v.optional(v.boolean(), false),
  /** Whether the run had been continued from a save. A version 1 file may lack this. */
  continued: v.optional(v.boolean(), false),
  /** 0 for a run without a rank. */
  rank: v.pipe(AmountSchema, v.integer()),
  /** The code of the run's pool of cards, as `--pool` takes it. */
  pool: SafeTextSchema,
  /** Whether the run was played before schools and coins, so that its score is not comparable. */
  earlierRules: v.boolean(),
});

/** How a run stood when it ended or was left. A run that is continued gets another record. */
export type RunRecord = v.InferOutput<typeof RunRecordSchema>;

export const RUN_RECORD_FORMAT: FileFormat<RunRecord> = {
  name: 'records',
  schema: RunRecordSchema,
  migrations: [(older) => ({ ...older, rank: 0, pool: 'all', earlierRules: true })],
};

/** A record as it is listed. */
export interface RunResult extends RunRecord {
  /** Whether the run has a later result. This one is then listed only because it holds a best. */
  continuedLater: boolean;
}

/** The best score and wave for one mode, difficulty, gladiator and rank. */
export interface PersonalBest {
  mode: string;
  difficulty: string;
  gladiator: string;
  /** Runs played below full speed have separate bests. */
  slowed: boolean;
  rank: number;
  /** Runs played under earlier rules have separate bests. */
  earlierRules: boolean;
  score: number;
  /** The id of the run that set the best score. */
  scoreRun: string;
  wave: number;
  /** The id of the run that reached the best wave. */
  waveRun: string;
  /** Whether the best score was set after its run had been continued. */
  continued: boolean;
  /** The results that hold the two bests. Each is also in `recent`, unless it is too old. */
  scoreResult: RunResult;
  waveResult: RunResult;
}

/** The player's personal bests and recent results. */
export interface Records {
  bests: PersonalBest[];
  /** The last 50 runs, newest first: each one's latest result, and any earlier one that holds a best. */
  recent: RunResult[];
}

/** `history` must be oldest first. */
export const computeRecords = (history: readonly RunRecord[]): Records =>
  selectRecords(toResults(history));

/** Returns the recent results, and then the older ones that hold a best, each once. */
export function listResults({ bests, recent }: Records): RunResult[] {
  const holders = bests.flatMap(({ scoreResult, waveResult }) => [scoreResult, waveResult]);
  holders.sort((a, b) => Date.parse(b.endedAt) - Date.parse(a.endedAt));
  return [...new Set([...recent, ...holders])];
}

/** Returns the records that are recent, or set or hold a best. `history` must be oldest first. */
export function findRunsToKeep(history: readonly RunRecord[]): Set<RunRecord> {
  const results = toResults(history);
  const setters = groupByCategory(results).flatMap((category) =>
    MEASURES.map((measure) => findSetter(category, measure)),
  );
  const kept = new Set<unknown>([...listResults(selectRecords(results)), ...setters]);
  return new Set(history.filter((_, index) => kept.has(results[index])));
}

/** Returns a key that is equal for all runs that compete for the same personal best. */
export function getRecordCategoryKey({
  mode,
  difficulty,
  gladiator,
  slowed,
  rank,
  earlierRules,
}: RunRecord | PersonalBest): string {
  return JSON.stringify([mode, difficulty, gladiator, slowed, rank, earlierRules]);
}

/** A record that follows another of its run was continued, even if its file does not say so. */
function toResults(history: readonly RunRecord[]): RunResult[] {
  const last = new Map(history.map((run) => [run.id, run]));
  const first = new Map(history.toReversed().map((run) => [run.id, run]));
  return history.map((run) => ({
    ...run,
    continued: run.continued || first.get(run.id) !== run,
    continuedLater: last.get(run.id) !== run,
  }));
}

function groupByCategory(results: readonly RunResult[]): RunResult[][] {
  const byCategory = new Map<string, RunResult[]>();
  for (const result of results) {
    const key = getRecordCategoryKey(result);
    byCategory.set(key, [...(byCategory.get(key) ?? []), result]);
  }
  return [...byCategory.values()];
}

function selectRecords(results: readonly RunResult[]): Records {
  const bests = groupByCategory(results).map(findPersonalBest);
  const holdsBest = (result: RunResult): boolean =>
    bests.some(({ scoreResult, waveResult }) => result === scoreResult || result === waveResult);
  const oldest = results.filter((result) => !result.continuedLater).at(-MAX_RECENT_RUNS);
  const recent = results
    .slice(oldest ? results.indexOf(oldest) : 0)
    .filter((result) => !result.continuedLater || holdsBest(result));
  return { bests, recent: recent.reverse() };
}

function findPersonalBest(category: readonly RunResult[]): PersonalBest {
  const scoreResult = findHolder(category, 'score');
  const waveResult = findHolder(category, 'wave');
  const { mode, difficulty, gladiator, slowed, rank, earlierRules, continued } = scoreResult;
  return {
    mode,
    difficulty,
    gladiator,
    slowed,
    rank,
    earlierRules,
    score: scoreResult.score,
    scoreRun: scoreResult.id,
    wave: waveResult.wave,
    waveRun: waveResult.id,
    continued,
    scoreResult,
    waveResult,
  };
}

/** In a tie, the earlier result set the best. */
const findSetter = (category: readonly RunResult[], measure: Measure): RunResult =>
  category.reduce((best, result) => (result[measure] > best[measure] ? result : best));

/** A run that equals its own best after it is continued holds it with the later result. */
function findHolder(category: readonly RunResult[], measure: Measure): RunResult {
  const setter = findSetter(category, measure);
  const isEqual = (result: RunResult): boolean =>
    result.id === setter.id && result[measure] === setter[measure];
  return category.findLast(isEqual) ?? setter;
}
