/** A month of Dailies. A click on a day, or on the way to another month, reports its id. */
export interface CalendarBlock {
  type: 'calendar';
  /** Such as `January 2027`. */
  month: string;
  previousMonthId: string;
  /** `null` in the present month. */
  nextMonthId: string | null;
  /** The names of the columns. */
  weekdays: readonly string[];
  /** Seven to a week. `null` is a day of another month. */
  weeks: (CalendarDay | null)[][];
  /** A day's id. */
  selected: string;
  /** Whether the direction keys move the selection. */
  hasFocus: boolean;
  legend: readonly CalendarMark[];
}

export interface CalendarMark {
  /** A `played` or `won` day was started on time, and so is part of a streak. */
  kind: 'played' | 'won' | 'late';
  name: string;
  glyph: { unicode: string; ascii: string };
}

export interface CalendarDay {
  /** `null` for a day that has not come, which cannot be selected. */
  id: string | null;
  number: number;
  isToday: boolean;
  mark: CalendarMark | null;
}
