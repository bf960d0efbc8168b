import { expect, test } from 'vitest';
import { FONT_HEIGHT, toGlyphs } from './font.ts';
import { paintText } from './text.ts';

const paint = (text, style) => paintText(text, { color: 0xffffff, ...style });

test('each character of the font is a rectangle of its own, apart from a zero, which is an O', () => {
  const characters = String.raw`ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789 +-×·.,:;!?'"()[]<>/\=_%&#*@`;
  const glyphs = toGlyphs(characters);
  expect(new Set(glyphs.map(String)).size).toBe(characters.length);
  for (const rows of glyphs)
    expect(rows.map((row) => row.length)).toEqual(Array(FONT_HEIGHT).fill(rows[0].length));
});

test.for([
  ['Zoë', 'ZOE'],
  ['Zoe\u0308', 'ZOE'],
  ['a—b’s', "A-B'S"],
  ['剣🔥', '??'],
  ['\x1b[2J\0\ud800', '?[2J??'],
])('%j is drawn as %j', ([text, drawn]) => {
  expect(paint(text)).toEqual(paint(drawn));
});

test('a text that is too wide is cut, and ends in dots', () => {
  expect(paint('Gladiator', { maxWidth: 25 })).toEqual(paint('Gla...'));
  expect(paint('W'.repeat(1_000_000), { maxWidth: 100 }).width).toBeLessThanOrEqual(100);
});
