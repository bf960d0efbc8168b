import { expect, test } from 'vitest';
import { createRandom, randomFraction, pickWeighted } from './random.ts';

const draw = (random, count) => Array.from({ length: count }, () => randomFraction(random));

test('the same seed gives the same sequence, and a different seed does not', () => {
  expect(draw(createRandom('sand'), 5)).toEqual(draw(createRandom('sand'), 5));
  expect(draw(createRandom('sand'), 5)).not.toEqual(draw(createRandom('void'), 5));
});

test('weighted picks follow their weights, and never take a weight of zero', () => {
  const random = createRandom('weights');
  const counts = [0, 0, 0, 0];
  for (let i = 0; i < 4000; i++) counts[pickWeighted(random, [0, 1, 3], (weight) => weight)]++;
  expect(counts[0]).toBe(0);
  expect(counts[3] / counts[1]).toBeCloseTo(3, 0);
});
