// What the title, game over and a shared result say of the Daily.
import { getDailyDay } from '@void-gladiator/content';
import { toTryKey, type DailyTry } from '@void-gladiator/persistence';
import type { NewRunOptions, RunOptions } from '@void-gladiator/protocol';
import { formatNumber, toDay } from '@void-gladiator/ui';
import type { Services } from '../services.ts';
import { loadDailyTries } from './track-tries.ts';
import { measureStreaks } from './streaks.ts';

export const describeStreak = (days: number): string[] =>
  days > 0 ? [`${formatNumber(days)}-day streak`] : [];

/** `First try` or `Retry 2`, and then `played late` if it was. It is empty for a run that is no try. */
export function describeTry(tries: readonly DailyTry[], day: string, runId: string): string[] {
  const ofDay = tries.filter((each) => each.day === day);
  const retries = ofDay.findIndex(({ key }) => key === toTryKey(runId));
  const marks = ofDay[retries]?.marks;
  if (!marks) return [];
  return [
    retries === 0 ? 'First try' : `Retry ${retries}`,
    ...(marks.includes('late') ? ['played late'] : []),
  ];
}

export function isPastDaily(options: NewRunOptions, now: Date): boolean {
  const day = getDailyDay(options);
  return day !== null && day < toDay(now);
}

/** The line at game over, such as `Retry 2 · 5-day streak`. It is `undefined` for another mode. */
export function describeDailyEnd(
  { platform, store }: Services,
  runId: string,
  options: RunOptions,
): string | undefined {
  const day = getDailyDay(options);
  if (day === null) return undefined;
  const tries = loadDailyTries(store);
  const { current } = measureStreaks(tries, toDay(platform.now()));
  return [...describeTry(tries, day, runId), ...describeStreak(current)].join(' · ');
}
