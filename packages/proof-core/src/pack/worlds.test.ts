import { expect, test } from 'vitest';
import { playThrough } from '../playthrough.ts';
import { builtInPacks } from './worlds.ts';

const PROOFS = builtInPacks().flatMap(({ id, levels }) =>
  levels.map((level) => [`${id}/${level.id}`, level]),
);

test.each(PROOFS)('%s is won by the last move of its solution', (_, level) => {
  expect(playThrough(level, level.solution)).toMatchObject({
    won: true,
    moves: level.solution.length,
  });
});
