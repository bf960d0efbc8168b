import { expect, test } from 'vitest';
import { wrap } from './wrap.ts';

test('a list breaks between its items, and never inside a name that fits a line', () => {
  expect(wrap('Pitch · Pyre · Cold Blood · Echo', 20)).toEqual([
    'Pitch · Pyre',
    'Cold Blood · Echo',
  ]);
});

test('an item wider than a line breaks at its spaces, and a word wider than a line inside it', () => {
  expect(wrap('Echo · Circling Blades', 10)).toEqual(['Echo', 'Circling', 'Blades']);
  expect(wrap('Thunderclap', 7)).toEqual(['Thunder', 'clap']);
});

test('no text gives no lines', () => {
  expect(wrap('', 10)).toEqual([]);
});
