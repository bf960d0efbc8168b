import { toDay, type Tab } from '@void-gladiator/ui';
import type { Services } from '../services.ts';
import { measureStreaks } from './streaks.ts';

/** The Daily tab of Records. Its code loads while the first tab is showing, and until then it is empty. */
export function loadDailyTab({ platform, store }: Services): Tab {
  const tab: Tab = { label: 'Daily', blocks: () => [] };
  void import('@void-gladiator/menus/daily').then(({ createDailyTab }) => {
    const today = toDay(platform.now());
    const tries = store.daily.load();
    Object.assign(tab, createDailyTab({ today, tries, streaks: measureStreaks(tries, today) }));
  });
  return tab;
}
