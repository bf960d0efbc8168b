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

test('text with no spaces breaks between characters, and never before its punctuation', () => {
  expect(wrapText('石头可以推，旗子是「胜利」。', 10)).toEqual([
    '石头可以',
    '推，旗子是',
    '「胜利」。',
  ]);
});

test('a line never breaks between a letter and its marks', () => {
  expect(wrapText('ที่นี่มีน้ำ', 2)).toEqual(['ที่นี่', 'มี', 'น้ำ']);
});
