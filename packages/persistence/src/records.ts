import * as v from 'valibot';
import { type Format, Text } from './format.ts';

const RECENT_RUNS = 50;

const Amount = v.pipe(v.number(), v.finite(), v.minValue(0));

const Run = v.object({
  id: Text,
  endedAt: v.pipe(v.string(), v.isoTimestamp()),
  mode: Text,
  difficulty: Text,
  gladiator: Text,
  seed: Text,
  outcome: v.picklist(['fell', 'won', 'quit']),
  score: Amount,
  wave: Amount,
  ticks: Amount,
  killedBy: v.nullable(Text),
  build: v.array(Text),
  /** Whether any of it was fought below full speed. A version 1 file may lack it. */
  slowed: v.optional(v.boolean(), false),
});

export type RunRecord = v.InferOutput<typeof Run>;

export const RUN_FORMAT: Format<RunRecord> = { name: 'records', schema: Run, migrations: [] };

/** The best of one mode, difficulty and gladiator, with the ids of the runs that set them. */
export interface Best {
  mode: string;
  difficulty: string;
  gladiator: string;
  /** Slowed runs have bests of their own, and displace no other. */
  slowed: boolean;
  score: number;
  scoreRun: string;
  wave: number;
  waveRun: string;
}

export interface Records {
  bests: Best[];
  /** The last 50 runs, newest first. */
  recent: RunRecord[];
}

interface Holders {
  score: RunRecord;
  wave: RunRecord;
}

/** Here and below, `history` is oldest first. */
export function recordsOf(history: readonly RunRecord[]): Records {
  const bests = holdersOf(history).map(({ score, wave }) => ({
    mode: score.mode,
    difficulty: score.difficulty,
    gladiator: score.gladiator,
    slowed: score.slowed,
    score: score.score,
    scoreRun: score.id,
    wave: wave.wave,
    waveRun: wave.id,
  }));
  return { bests, recent: recentOf(history) };
}

/** The runs without which the records would read differently. */
export function runsThatCount(history: readonly RunRecord[]): Set<RunRecord> {
  const holders = holdersOf(history).flatMap(({ score, wave }) => [score, wave]);
  return new Set([...recentOf(history), ...holders]);
}

export function contestOf({ mode, difficulty, gladiator, slowed }: RunRecord | Best): string {
  return JSON.stringify([mode, difficulty, gladiator, slowed]);
}

/** A record has to be beaten: a tie leaves it with the earlier run. */
function holdersOf(history: readonly RunRecord[]): Holders[] {
  const byContest = new Map<string, Holders>();
  for (const run of history) {
    const { score, wave } = byContest.get(contestOf(run)) ?? { score: run, wave: run };
    byContest.set(contestOf(run), {
      score: run.score > score.score ? run : score,
      wave: run.wave > wave.wave ? run : wave,
    });
  }
  return [...byContest.values()];
}

function recentOf(history: readonly RunRecord[]): RunRecord[] {
  const latestById = new Map<string, RunRecord>();
  for (const run of history.toReversed()) if (!latestById.has(run.id)) latestById.set(run.id, run);
  return [...latestById.values()].slice(0, RECENT_RUNS);
}
