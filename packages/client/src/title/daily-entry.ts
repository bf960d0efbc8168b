import { createDailyRunOptions, getGladiatorKind, MODES } from '@void-gladiator/content';
import type { TitleEntry } from '@void-gladiator/game-core';
import type { DailyTry } from '@void-gladiator/persistence';
import { formatCount, toDay } from '@void-gladiator/ui';
import { describeStreak } from '../daily/describe-daily.ts';
import { measureStreaks } from '../daily/streaks.ts';
import type { Services } from '../services.ts';

function entryFor(today: string, tries: readonly DailyTry[]): TitleEntry {
  const options = createDailyRunOptions(today);
  const gladiators = options.gladiators.map((id) => getGladiatorKind(id).name).join(', ');
  const count = tries.filter(({ day }) => day === today).length;
  const played = count > 0 ? `played, ${formatCount(count, 'try', 'tries')}` : 'not played yet';
  const { current } = measureStreaks(tries, today);
  const streak = describeStreak(current);
  const status = `${count > 0 ? 'Played' : 'Not played'}. Streak:\u00a0${current}`;
  return {
    id: 'daily',
    label: MODES.daily.name,
    caption: count + current > 0 ? status : 'Today’s shared run',
    description: [MODES.daily.text, [`Today: ${gladiators}`, played, ...streak].join(' · ')],
    choose: () => [{ type: 'start_run', options }],
  };
}

/** Returns a function that gives today's entry, since the day can change while the title is showing. */
export function createDailyEntry({ platform, store }: Services): () => TitleEntry {
  let shown: { day: string; entry: TitleEntry } | null = null;
  return () => {
    const day = toDay(platform.now());
    if (shown?.day !== day) shown = { day, entry: entryFor(day, store.daily.load()) };
    return shown.entry;
  };
}
