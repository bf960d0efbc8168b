import { expect, test } from 'vitest';
import { CHOICE_PARSERS } from './parse-choices.ts';

test('the first Daily is that of 2000-01-01', () => {
  expect(CHOICE_PARSERS.day('2000-01-01')).toEqual({ ok: true, value: '2000-01-01' });
  for (const day of ['1999-12-31', '0000-01-01'])
    expect(CHOICE_PARSERS.day(day).fault).toBe('The first Daily is that of 2000-01-01.');
});
