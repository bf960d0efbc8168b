import { expect, test } from 'vitest';
import { makeUniquePlayerName, sanitizePlayerName } from './player-names.ts';

test.each([
  ['keeps twelve wide characters', '中'.repeat(13), '中'.repeat(12)],
  ['is never cut between a letter and its marks', 'abcdefghijที่', 'abcdefghij'],
  ['is never cut inside a flag', 'abcdefghijk🇯🇵', 'abcdefghijk'],
  ['keeps the parts of a joined emoji', '👩\u200d🚀', '👩🚀'],
  [
    'keeps the letters after a pile of marks',
    `X${'\u0301'.repeat(500)}ena`,
    `X${'\u0301'.repeat(5)}ena`,
  ],
  ['that would show nothing is the default name', '\u0301\u3164\ufe0f', sanitizePlayerName('')],
])('a name %s', (_, typed, name) => {
  expect(sanitizePlayerName(typed)).toBe(name);
});

test('a number takes the place of whole characters', () => {
  expect(makeUniquePlayerName('abcdefghiที่', ['abcdefghiที่'])).toBe('abcdefghi 2');
});
