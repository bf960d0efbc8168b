import { expect, test } from 'vitest';
import { playMoves } from '../play/play-moves.ts';
import { loadBuiltInPacks } from './built-in-packs.ts';

const PROOFS = loadBuiltInPacks().flatMap(({ id, levels }) =>
  levels.map((level) => [`${id}/${level.id}`, level]),
);

test.each(PROOFS)('%s is won by the last move of its solution', (_, level) => {
  expect(playMoves(level, level.solution)).toMatchObject({
    won: true,
    moves: level.solution.length,
  });
});
