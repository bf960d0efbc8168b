import { expect, test } from 'vitest';
import { MAX_SENTENCE_READINGS } from '../grammar/parse-sentences.ts';
import { createSearch } from '../solver/search.ts';
import { playMoves } from './play-moves.ts';
import { buildLevel, toMoves } from '../testing/build-level.ts';

test('moves after a win are not played', () => {
  const level = buildLevel(['hero flag .'], ['HERO IS YOU', 'FLAG IS WIN']);
  expect(playMoves(level, toMoves('rrr'))).toMatchObject({ won: true, moves: 1, refusals: [] });
});

test('play continues while nothing is YOU, as in the solver', () => {
  const level = buildLevel(['bug@r HERO . . IS YOU', 'flag+hero'], ['FLAG IS WIN']);
  const { solution } = createSearch(level).advance(Infinity);
  expect(playMoves(level, solution)).toMatchObject({ won: true, moves: 2 });
});

test('a refused move is reported, and is not a turn', () => {
  const pile = Array(MAX_SENTENCE_READINGS + 1)
    .fill('ROCK')
    .join('+');
  const level = buildLevel([`${pile} IS . WIN hero .`], ['HERO IS YOU']);
  expect(playMoves(level, toMoves('wlr'))).toMatchObject({ moves: 2, refusals: [{ move: 2 }] });
});
