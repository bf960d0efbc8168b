// What the title, game over and a shared result say of the Daily.
import { toTryKey, type DailyTry } from '@void-gladiator/persistence';
import { formatCount, formatNumber } from '@void-gladiator/ui';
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

/** The phrases that say whether today's Daily is played, and the streak. */
export function describeToday(tries: readonly DailyTry[], today: string): string[] {
  const count = tries.filter(({ day }) => day === today).length;
  return [
    count > 0 ? `played, ${formatCount(count, 'try', 'tries')}` : 'not played yet',
    ...describeStreak(measureStreaks(tries, today).current),
  ];
}
