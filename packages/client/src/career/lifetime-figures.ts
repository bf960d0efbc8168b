import { type CareerProgress, type RunRecord, type RunResult } from '@void-gladiator/persistence';
import type { RunSummary, SavedRun } from '@void-gladiator/protocol';
import { isCampaignMode } from './fight-facts.ts';
import { countWavesCleared } from './record-facts.ts';

const FIGURE_NAMES = [
  'runs',
  'wins',
  'wavesCleared',
  'kills',
  'parries',
  'score',
  'ticks',
] as const;

/** Totals over every solo run but practice and Training. `wins` leaves out Blitz. */
export type LifetimeFigures = Record<(typeof FIGURE_NAMES)[number], number>;

type RunTotals = Pick<RunRecord, 'mode' | 'outcome' | 'wave' | 'score' | 'ticks'> &
  Partial<Pick<RunSummary, 'kills' | 'parries'>>;

export function figuresOfRun(run: RunTotals): LifetimeFigures {
  const { mode, outcome, kills = 0, parries = 0, score, ticks } = run;
  const wins = Number(outcome === 'won' && isCampaignMode(mode));
  return { runs: 1, wins, wavesCleared: countWavesCleared(run), kills, parries, score, ticks };
}

const sumFigures = (parts: readonly Partial<LifetimeFigures>[]): LifetimeFigures =>
  Object.fromEntries(
    FIGURE_NAMES.map((name) => [name, parts.reduce((sum, part) => sum + (part[name] ?? 0), 0)]),
  ) as LifetimeFigures;

/** The figures of the runs that ended before there were careers. Their records lack kills and parries. */
export const sumEarlierRuns = (
  results: readonly RunResult[],
  saved: readonly SavedRun[],
): LifetimeFigures =>
  sumFigures(
    results
      .filter(
        (run) => run.earlierRules && !run.continuedLater && !saved.some(({ id }) => id === run.id),
      )
      .map(figuresOfRun),
  );

/** A run is added to the career only when it ends. Until then it is counted here, from its save. */
export function sumLifetimeFigures(
  career: CareerProgress,
  saved: readonly SavedRun[],
): LifetimeFigures {
  const unfinished = saved
    .filter(({ id, checkpoint }) => checkpoint.tally.score > 0 && !career.countedRuns.includes(id))
    .map(({ options, checkpoint: { tally, wave, won } }) =>
      figuresOfRun({ ...tally, mode: options.mode, wave, outcome: won ? 'won' : 'quit' }),
    );
  return sumFigures([career.earlierFigures, career.figures, ...unfinished]);
}
