import fc from 'fast-check';
import { expect, test } from 'vitest';
import { turnsToVector, turnsBetween, vectorToTurns } from './angle.ts';
import { magnitude } from './vector.ts';

test('a quarter turn points down, and a third of a quarter is 30 degrees', () => {
  expect(turnsToVector(0.25, 2)).toEqual({ x: expect.closeTo(0, 6), y: expect.closeTo(2, 6) });
  expect(turnsToVector(1 / 12, 1).y).toBeCloseTo(0.5, 7);
});

test('an angle converts to a vector of the given length, and back', () => {
  const roundTrip = (turns) => {
    expect(magnitude(turnsToVector(turns, 3))).toBeCloseTo(3, 5);
    expect(turnsBetween(turns, vectorToTurns(turnsToVector(turns, 3)))).toBeCloseTo(0, 5);
  };
  fc.assert(fc.property(fc.double({ min: -3, max: 3, noNaN: true }), roundTrip), { seed: 1 });
});

test('a rotation takes the short way round', () => {
  expect(turnsBetween(0.9, 0.1)).toBeCloseTo(0.2);
  expect(turnsBetween(0.1, 0.9)).toBeCloseTo(-0.2);
});
