// A day is a UTC date written as `YYYY-MM-DD`, so that days sort as text.
import { formatDate } from './format.ts';

const MS_PER_DAY = 24 * 60 * 60 * 1000;

export const toDay = (time: Date): string => formatDate(time.toISOString());

export const addDays = (day: string, count: number): string =>
  toDay(new Date(Date.parse(day) + count * MS_PER_DAY));
