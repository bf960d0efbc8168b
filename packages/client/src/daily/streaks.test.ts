import { expect, test } from 'vitest';
import { measureStreaks } from './streaks.ts';

const played = (...days) => days.map((day) => ({ day, marks: [] }));
const NEW_YEAR = played('2027-12-30', '2027-12-31', '2027-12-31', '2028-01-01');

test.each([
  ['on its last day', '2028-01-01', 3],
  ['all through the next day', '2028-01-02', 3],
  ['once a whole day is missed', '2028-01-03', 0],
  ['with the clock set back a day', '2027-12-31', 3],
  ['that starts tomorrow', '2027-12-29', 3],
  ['that starts later, as under a clock that was set ahead', '2027-12-28', 0],
])('a streak %s', (_, today, current) => {
  expect(measureStreaks(NEW_YEAR, today)).toEqual({ current, longest: 3 });
});

test('a day that was played late joins nothing', () => {
  const late = { day: '2028-02-29', marks: ['late'] };
  const tries = [...played('2028-02-27', '2028-02-28'), late, ...played('2028-03-01')];
  expect(measureStreaks(tries, '2028-03-01')).toEqual({ current: 1, longest: 2 });
});

test('a day played while the clock was far ahead does not replace the streak', () => {
  expect(measureStreaks([...NEW_YEAR, ...played('2031-05-05')], '2028-01-01').current).toBe(3);
});
