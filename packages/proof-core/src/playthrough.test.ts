import { expect, test } from 'vitest';
import { createSearch, READING_BUDGET } from './engine.ts';
import { playMoves } from './playthrough.ts';
import { levelOf, movesOf } from './testing/level.ts';

test('moves after a win are not played', () => {
  const level = levelOf(['hero flag .'], ['HERO IS YOU', 'FLAG IS WIN']);
  expect(playMoves(level, movesOf('rrr'))).toMatchObject({ won: true, moves: 1, refusals: [] });
});

test("play goes on while nothing is YOU, as the solver's does", () => {
  const level = levelOf(['bug@r HERO . . IS YOU', 'flag+hero'], ['FLAG IS WIN']);
  const { solution } = createSearch(level).advance(Infinity);
  expect(playMoves(level, solution)).toMatchObject({ won: true, moves: 2 });
});

test('a refused move is named, and is not a turn', () => {
  const pile = Array(READING_BUDGET + 1)
    .fill('ROCK')
    .join('+');
  const level = levelOf([`${pile} IS . WIN hero .`], ['HERO IS YOU']);
  expect(playMoves(level, movesOf('wlr'))).toMatchObject({ moves: 2, refusals: [{ move: 2 }] });
});
