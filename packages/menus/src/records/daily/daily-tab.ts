import { createDailyRunOptions } from '@void-gladiator/content';
import type { CalendarBlock, SceneRequest, ScreenBlock } from '@void-gladiator/protocol';
import {
  addDays,
  backAction,
  confirmAction,
  keyAction,
  withoutRequests,
  type ActionsAndHints,
  type Tab,
} from '@void-gladiator/ui';
import { listTriesOn, type DailyHistory } from './daily-history.ts';
import { listDayDetails } from './day-details.ts';
import { createMonthCalendar, DAYS_PER_WEEK, getClickedDay } from './month-calendar.ts';

/** The selected day, and what is shown of it. */
interface Selection {
  day: string;
  calendar: Omit<CalendarBlock, 'hasFocus'>;
  details: ScreenBlock[];
  isPlayed: boolean;
}

/** The calendar in Records. Left and right change the page, until up or down gives it the focus. */
export function createDailyTab(history: DailyHistory): Omit<Tab, 'label'> {
  let hasFocus = false;
  let selection = describe(history.today);

  function describe(day: string): Selection {
    return {
      day,
      calendar: createMonthCalendar(history, day),
      details: listDayDetails(history, day),
      isPlayed: listTriesOn(history, day).length > 0,
    };
  }

  function select(day: string): SceneRequest[] {
    selection = describe(day < history.today ? day : history.today);
    return [];
  }

  const move = (days: number) => () => select(addDays(selection.day, days));
  const focus = withoutRequests(() => (hasFocus = true));
  const unfocus = withoutRequests(() => (hasFocus = false));
  const play = (): SceneRequest[] => [
    { type: 'start_run', options: createDailyRunOptions(selection.day) },
  ];

  function actions(): ActionsAndHints {
    const playAction = confirmAction(selection.isPlayed ? 'Retry' : 'Play', play);
    if (!hasFocus) {
      const hint = { key: '{up} {down}', label: 'Choose a day' };
      return [hint, keyAction('up', focus), keyAction('down', focus), playAction];
    }
    return [
      { key: '{left} {right}', label: 'Day' },
      keyAction('left', move(-1)),
      keyAction('right', move(1)),
      { key: '{up} {down}', label: 'Week' },
      keyAction('up', move(-DAYS_PER_WEEK)),
      keyAction('down', move(DAYS_PER_WEEK)),
      playAction,
      backAction('Done', unfocus),
    ];
  }

  return {
    actions,
    hasFocus: () => hasFocus,
    // Hovering selects nothing, or the way to the Play button would change the day.
    handle(command) {
      const day = command.type === 'click' ? getClickedDay(command.region) : null;
      return day === null ? [] : select(day);
    },
    blocks: () => [
      { type: 'columns', left: [{ ...selection.calendar, hasFocus }], right: selection.details },
    ],
  };
}
