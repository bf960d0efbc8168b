import * as v from 'valibot';
import { type FileFormat, SafeTextSchema } from '../file-format.ts';

/** Enough to cover the saved runs that a crash can leave behind after they were counted. */
const MAX_COUNTED_RUNS = 20;

const AmountsSchema = v.record(SafeTextSchema, v.pipe(v.number(), v.finite(), v.minValue(0)));

const CareerProgressSchema = v.object({
  /** The ids of the feats earned. Sorted, so that the order in which files are read does not matter. */
  feats: v.array(SafeTextSchema),
  /** The nearest that the player has come to each feat's target, by feat. */
  bests: AmountsSchema,
  /** The highest open rank, by gladiator. */
  ranks: AmountsSchema,
  /** The lifetime figures of the runs that have ended, by name. */
  figures: AmountsSchema,
  /** The same figures for the runs from before careers, as far as the records showed them. */
  earlierFigures: AmountsSchema,
  /** The ids of the latest runs in `figures`. */
  countedRuns: v.array(SafeTextSchema),
});

/** A whole career, or a part of one. Ids that this release does not know are kept. */
export type CareerProgress = v.InferOutput<typeof CareerProgressSchema>;

export const CAREER_FORMAT: FileFormat<CareerProgress> = {
  name: 'the career',
  schema: CareerProgressSchema,
  migrations: [],
};

export const NO_PROGRESS: CareerProgress = {
  feats: [],
  bests: {},
  ranks: {},
  figures: {},
  earlierFigures: {},
  countedRuns: [],
};

type Amounts = Record<string, number>;

function combine(a: Amounts, b: Amounts, operation: (a: number, b: number) => number): Amounts {
  const combined = new Map(Object.entries(a));
  for (const [key, value] of Object.entries(b))
    combined.set(key, operation(combined.get(key) ?? 0, value));
  return Object.fromEntries(combined);
}

/** Joins two parts of a career. `figures` add up, and of the other amounts the higher is kept. */
export const mergeProgress = (a: CareerProgress, b: Partial<CareerProgress>): CareerProgress => ({
  feats: [...new Set([...a.feats, ...(b.feats ?? [])])].sort(),
  bests: combine(a.bests, b.bests ?? {}, Math.max),
  ranks: combine(a.ranks, b.ranks ?? {}, Math.max),
  figures: combine(a.figures, b.figures ?? {}, (x, y) => x + y),
  earlierFigures: combine(a.earlierFigures, b.earlierFigures ?? {}, Math.max),
  countedRuns: [...a.countedRuns, ...(b.countedRuns ?? [])],
});

/** Drops the oldest run ids, so that a file does not grow with the number of runs. */
export const withoutOldRuns = (progress: CareerProgress): CareerProgress => ({
  ...progress,
  countedRuns: progress.countedRuns.slice(-MAX_COUNTED_RUNS),
});
