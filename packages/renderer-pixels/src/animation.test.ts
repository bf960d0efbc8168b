import { expect, test } from 'vitest';
import { frameAt } from './animation.ts';

test('an animation loops, and has a frame at fractional and negative times', () => {
  const frames = [['a'], ['b'], ['c']];
  expect([0, 1.9, 3, 5, -1, -3.5].map((time) => frameAt(frames, time)).join('')).toBe('abaccc');
});
