import type { DailyTry } from '@void-gladiator/persistence';
import { addDays } from '@void-gladiator/ui';

/** In days. */
interface Streaks {
  current: number;
  longest: number;
}

/** Returns each unbroken series of days whose Daily was started on time. `tries` must be sorted. */
export function listStreaks(tries: readonly DailyTry[]): string[][] {
  const streaks: string[][] = [];
  const onTime = tries.filter(({ marks }) => !marks.includes('late'));
  for (const day of new Set(onTime.map((each) => each.day))) {
    const streak = streaks.at(-1);
    if (streak?.at(-1) === addDays(day, -1)) streak.push(day);
    else streaks.push([day]);
  }
  return streaks;
}

/**
 * A streak is current until a whole day has passed after its last, so a clock set back into it keeps it.
 * One that starts after tomorrow was played under a clock set ahead, and is not current.
 */
export function measureStreaks(tries: readonly DailyTry[], today: string): Streaks {
  const streaks = listStreaks(tries);
  const yesterday = addDays(today, -1);
  const tomorrow = addDays(today, 1);
  const isCurrent = (days: string[]): boolean =>
    days.some((day) => day <= tomorrow) && days.some((day) => day >= yesterday);
  return {
    current: streaks.find(isCurrent)?.length ?? 0,
    longest: Math.max(0, ...streaks.map(({ length }) => length)),
  };
}
