import type { CalendarBlock, CalendarDay, CalendarMark } from '@void-gladiator/protocol';
import { monthOf } from '@void-gladiator/shared';
import { addDays } from '@void-gladiator/ui';
import type { DailyHistory, PastTry } from './daily-history.ts';

export const DAYS_PER_WEEK = 7;
const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');
const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );

const PLAYED: CalendarMark = {
  kind: 'played',
  name: 'Played',
  glyph: { unicode: '●', ascii: '+' },
};
const WON: CalendarMark = { kind: 'won', name: 'Won', glyph: { unicode: '★', ascii: '*' } };
const LATE: CalendarMark = { kind: 'late', name: 'Late', glyph: { unicode: '○', ascii: 'o' } };

const DAY_PREFIX = 'day:';
const MONTH_PREFIX = 'month:';

/** The day that a click on this region selects, or `null` if it is no part of the calendar. */
export function getClickedDay(region: string): string | null {
  const prefix = [DAY_PREFIX, MONTH_PREFIX].find((each) => region.startsWith(each));
  return prefix ? region.slice(prefix.length) : null;
}

/** 0 is Monday. */
const weekdayOf = (day: string): number => (new Date(day).getUTCDay() + 6) % DAYS_PER_WEEK;
const numberOf = (day: string): number => new Date(day).getUTCDate();

/** `January 2027`. */
function formatMonth(day: string): string {
  const date = new Date(day);
  return `${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
}

/** `Friday 1 January 2027`. */
export const formatDay = (day: string): string =>
  `${WEEKDAYS[weekdayOf(day)]} ${numberOf(day)} ${formatMonth(day)}`;

function findMark(tries: readonly PastTry[]): CalendarMark | null {
  const onTime = tries.filter(({ marks }) => !marks.includes('late'));
  if (onTime.length === 0) return tries.length > 0 ? LATE : null;
  return onTime.some(({ marks }) => marks.includes('won')) ? WON : PLAYED;
}

/** The month of the selected day. */
export function createMonthCalendar(
  { today, tries }: DailyHistory,
  selected: string,
): Omit<CalendarBlock, 'hasFocus'> {
  const month = monthOf(selected);
  const first = `${month}-01`;
  const nextFirst = `${monthOf(addDays(first, 31))}-01`;
  const triesInMonth = tries.filter(({ day }) => monthOf(day) === month);

  const toCell = (day: string): CalendarDay | null =>
    monthOf(day) === month
      ? {
          id: day <= today ? DAY_PREFIX + day : null,
          number: numberOf(day),
          isToday: day === today,
          mark: findMark(triesInMonth.filter((each) => each.day === day)),
        }
      : null;

  const weeks: CalendarBlock['weeks'] = [];
  const firstMonday = addDays(first, -weekdayOf(first));
  for (let monday = firstMonday; monday < nextFirst; monday = addDays(monday, DAYS_PER_WEEK))
    weeks.push(WEEKDAYS.map((_, index) => toCell(addDays(monday, index))));

  return {
    type: 'calendar',
    month: formatMonth(first),
    previousMonthId: `${MONTH_PREFIX}${monthOf(addDays(first, -1))}-01`,
    nextMonthId: nextFirst <= today ? MONTH_PREFIX + nextFirst : null,
    weekdays: WEEKDAYS.map((name) => name.slice(0, 2)),
    weeks,
    selected: DAY_PREFIX + selected,
    legend: [PLAYED, WON, LATE],
  };
}
