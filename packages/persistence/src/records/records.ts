import * as v from 'valibot';
import { type FileFormat, SafeTextSchema } from '../file-format.ts';

const MAX_RECENT_RUNS = 50;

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
  /** The ids of the upgrade cards that the player took. */
  build: v.array(SafeTextSchema),
  /** Whether any part of the run was played below full speed. A version 1 file may lack this. */
  slowed: v.optional(v.boolean(), false),
});

/** How one run ended, as it is stored and listed in Records. */
export type RunRecord = v.InferOutput<typeof RunRecordSchema>;

export const RUN_RECORD_FORMAT: FileFormat<RunRecord> = {
  name: 'records',
  schema: RunRecordSchema,
  migrations: [],
};

/** The best score and wave for one mode, difficulty and gladiator. */
export interface PersonalBest {
  mode: string;
  difficulty: string;
  gladiator: string;
  /** Runs played below full speed have separate bests. */
  slowed: boolean;
  score: number;
  /** The id of the run that set the best score. */
  scoreRun: string;
  wave: number;
  /** The id of the run that reached the best wave. */
  waveRun: string;
}

/** The player's personal bests and recent runs. */
export interface Records {
  bests: PersonalBest[];
  /** The last 50 runs, newest first. */
  recent: RunRecord[];
}

interface BestRuns {
  score: RunRecord;
  wave: RunRecord;
}

/** `history` must be oldest first. */
export function computeRecords(history: readonly RunRecord[]): Records {
  const bests = findBestRuns(history).map(({ score, wave }) => ({
    mode: score.mode,
    difficulty: score.difficulty,
    gladiator: score.gladiator,
    slowed: score.slowed,
    score: score.score,
    scoreRun: score.id,
    wave: wave.wave,
    waveRun: wave.id,
  }));
  return { bests, recent: findRecentRuns(history) };
}

/** Returns the runs that are recent or hold a best. `history` must be oldest first. */
export function findRunsToKeep(history: readonly RunRecord[]): Set<RunRecord> {
  const bestRuns = findBestRuns(history).flatMap(({ score, wave }) => [score, wave]);
  return new Set([...findRecentRuns(history), ...bestRuns]);
}

/** Returns a key that is equal for all runs that compete for the same personal best. */
export function getRecordCategoryKey({
  mode,
  difficulty,
  gladiator,
  slowed,
}: RunRecord | PersonalBest): string {
  return JSON.stringify([mode, difficulty, gladiator, slowed]);
}

/** Finds the best runs in each category. In a tie, the earlier run keeps the record. */
function findBestRuns(history: readonly RunRecord[]): BestRuns[] {
  const byCategory = new Map<string, BestRuns>();
  for (const run of history) {
    const { score, wave } = byCategory.get(getRecordCategoryKey(run)) ?? { score: run, wave: run };
    byCategory.set(getRecordCategoryKey(run), {
      score: run.score > score.score ? run : score,
      wave: run.wave > wave.wave ? run : wave,
    });
  }
  return [...byCategory.values()];
}

function findRecentRuns(history: readonly RunRecord[]): RunRecord[] {
  const latestById = new Map<string, RunRecord>();
  for (const run of history.toReversed()) if (!latestById.has(run.id)) latestById.set(run.id, run);
  return [...latestById.values()].slice(0, MAX_RECENT_RUNS);
}
