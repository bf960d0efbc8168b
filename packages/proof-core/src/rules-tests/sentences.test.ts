import { expect, test } from 'vitest';
import { startTestGame } from '../testing/test-game.ts';

test.each([
  ['reads left to right', ['ROCK IS PUSH'], ['ROCK IS PUSH']],
  ['reads top to bottom', ['ROCK', 'IS', 'PUSH'], ['ROCK IS PUSH']],
  ['does not read backwards', ['PUSH IS ROCK'], []],
  ['does not read upwards', ['PUSH', 'IS', 'ROCK'], []],
  ['does not turn a corner', ['ROCK IS', '. PUSH'], []],
  ['does not run on to the next row', ['. ROCK IS', 'PUSH . .'], []],
  ['does not cross a gap', ['ROCK IS . PUSH'], []],
  ['is not made of things', ['rock IS PUSH'], []],
  ['is not hidden by a thing', ['ROCK+tile IS+tile PUSH'], ['ROCK IS PUSH']],
  ['has no property for a subject', ['PUSH IS WIN'], []],
  [
    'shares a word with one that crosses it',
    ['. BUG .', 'ROCK IS PUSH', '. HOT .'],
    ['BUG IS HOT', 'ROCK IS PUSH'],
  ],
  ['may begin where another ends', ['BUG IS ROCK IS PUSH'], ['BUG IS ROCK', 'ROCK IS PUSH']],
  [
    'gives a rule for each pair',
    ['BUG AND ROCK IS HOT AND WALL'],
    ['BUG IS HOT', 'BUG IS WALL', 'ROCK IS HOT', 'ROCK IS WALL'],
  ],
  ['said twice is one rule', ['ROCK IS PUSH . ROCK IS PUSH AND PUSH'], ['ROCK IS PUSH']],
])('a sentence %s', (_, rows, rules) => {
  expect(startTestGame(rows).rules()).toEqual(rules);
});

test.each([
  'AND ROCK IS PUSH',
  'ROCK IS PUSH AND',
  'ROCK IS PUSH AND AND WIN',
  'ROCK IS PUSH AND IS',
  'BUG AND AND ROCK IS PUSH',
  'WIN AND ROCK IS PUSH',
  'BUG ROCK IS PUSH WIN',
  'IS ROCK IS PUSH IS WIN',
])('stray words do not spoil %s', (row) => {
  expect(startTestGame([row]).rules()).toEqual(['ROCK IS PUSH']);
});

test.each(['ROCK AND IS PUSH', 'ROCK IS AND PUSH', 'ROCK IS IS PUSH', 'ROCK AND PUSH'])(
  '%s is no sentence',
  (row) => {
    expect(startTestGame([row]).rules()).toEqual([]);
  },
);

test.each([
  ['BUG+ROCK IS HOT+PUSH', ['BUG IS HOT', 'BUG IS PUSH', 'ROCK IS HOT', 'ROCK IS PUSH']],
  ['ROCK+ROCK IS+IS PUSH+PUSH', ['ROCK IS PUSH']],
  ['ROCK+WIN IS+BUG PUSH+AND', ['ROCK IS PUSH']],
  ['BUG AND+IS ROCK IS PUSH', ['BUG IS PUSH', 'BUG IS ROCK', 'ROCK IS PUSH']],
  ['BUG IS ROCK AND+IS PUSH', ['BUG IS PUSH', 'BUG IS ROCK', 'ROCK IS PUSH']],
  ['ROCK+IS PUSH', []],
  ['ROCK+IS+PUSH', []],
])('stacked words count in every reading with one word a cell: %s', (row, rules) => {
  expect(startTestGame([row]).rules()).toEqual(rules);
});

test('the words of a rule are lit, and strays are not', () => {
  const words = startTestGame(['AND ROCK IS+WIN PUSH AND']).pieces();
  const lit = words.filter(({ inRule }) => inRule).map(({ name }) => name);
  expect(lit).toEqual(['rock', 'is', 'push']);
});

test('pushing a word makes a rule, and pushing on breaks it', () => {
  const game = startTestGame(['. . hero', '. . PUSH', 'ROCK IS .', '. . .'], ['HERO IS YOU']);
  expect(game.play('d').rules()).toEqual(['HERO IS YOU', 'ROCK IS PUSH']);
  expect(game.play('d').rules()).toEqual(['HERO IS YOU']);
});
