import { expect, test } from 'vitest';
import { wrapText } from './word-wrap.ts';

test('a list breaks between its items, and never inside a name that fits a line', () => {
  expect(wrapText('Pitch · Pyre · Cold Blood · Echo', 20)).toEqual([
    'Pitch · Pyre',
    'Cold Blood · Echo',
  ]);
});

test('an item wider than a line breaks at its spaces, and a word wider than a line inside it', () => {
  expect(wrapText('Echo · Circling Blades', 10)).toEqual(['Echo', 'Circling', 'Blades']);
  expect(wrapText('Thunderclap', 7)).toEqual(['Thunder', 'clap']);
});

test('no text gives no lines', () => {
  expect(wrapText('', 10)).toEqual([]);
});
