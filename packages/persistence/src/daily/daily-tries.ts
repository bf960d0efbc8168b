import { hashJson, isCalendarDay } from '@void-gladiator/shared';
import * as v from 'valibot';
import { type FileFormat, SafeTextSchema } from '../file-format.ts';

const CountSchema = v.pipe(v.number(), v.finite(), v.minValue(0));
/** A `late` try was not started on its own day. */
const MarkSchema = v.picklist(['late', 'slowed', 'won']);

/** `[day, order, key, score, wave, marks]`. A list takes half the room of an object. */
const StoredTrySchema = v.tuple([
  v.pipe(v.string(), v.check(isCalendarDay)),
  CountSchema,
  SafeTextSchema,
  CountSchema,
  CountSchema,
  v.array(MarkSchema),
]);

type StoredTry = v.InferOutput<typeof StoredTrySchema>;
type TryMark = v.InferOutput<typeof MarkSchema>;

export const DAILY_FORMAT: FileFormat<{ tries: StoredTry[] }> = {
  name: 'the Daily’s calendar',
  schema: v.object({ tries: v.array(StoredTrySchema) }),
  migrations: [],
  isCompact: true,
};

/** One run of a Daily, from when it starts. Continuing it from a save is the same try. */
export interface DailyTry {
  day: string;
  /** Sorts the tries of a day. Two games that start at the same moment may give the same one. */
  order: number;
  /** See `toTryKey`. */
  key: string;
  /** The highest that the try has reached so far. */
  score: number;
  wave: number;
  marks: TryMark[];
}

/** A short form of a run's id, which tells the tries of one day apart. */
export const toTryKey = (runId: string): string => hashJson(runId);

export function fromStoredTry([day, order, key, score, wave, marks]: StoredTry): DailyTry {
  return { day, order, key, score, wave, marks };
}

export function toStoredTry({ day, order, key, score, wave, marks }: DailyTry): StoredTry {
  return [day, order, key, score, wave, marks];
}

const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/**
 * Joins the entries of each try, and sorts the tries by day and then as they were played. The result
 * is the same in whatever order the entries come, and however often.
 */
export function mergeTries(entries: readonly DailyTry[]): DailyTry[] {
  const tries = new Map<string, DailyTry>();
  for (const entry of entries) {
    const known = tries.get(entry.day + entry.key) ?? entry;
    tries.set(entry.day + entry.key, {
      ...entry,
      order: Math.min(known.order, entry.order),
      score: Math.max(known.score, entry.score),
      wave: Math.max(known.wave, entry.wave),
      marks: [...new Set([...known.marks, ...entry.marks])].sort(),
    });
  }
  return [...tries.values()].sort(
    (a, b) => compareText(a.day, b.day) || a.order - b.order || compareText(a.key, b.key),
  );
}
