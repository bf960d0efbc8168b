import { expect, test } from 'vitest';
import { createDailyRunOptions, getDailyDay } from './daily-run.ts';

test.each(['2026-12-31', '2028-02-29', '2000-02-29'])('the Daily of %s gives its day', (day) => {
  expect(getDailyDay(createDailyRunOptions(day))).toBe(day);
});

test.each(['2027-02-29', '2100-02-29', '2026-04-31', '2026-13-01', '2026-01-00', '2026-1-1', ''])(
  '"%s" is no day',
  (day) => expect(getDailyDay(createDailyRunOptions(day))).toBeNull(),
);

test('a Campaign with the seed of a Daily has no day', () => {
  expect(getDailyDay({ mode: 'campaign', seed: 'daily-2026-12-31' })).toBeNull();
});
