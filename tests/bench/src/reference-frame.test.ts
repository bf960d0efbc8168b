import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { compareWithReference } from './reference-frame.ts';
import { createStormFrames } from './renderer/workloads/synthetic-frames.ts';

test.for([1 / 3, 1, 3])('a verdict is the same when all times are multiplied by %f', (scale) => {
  const isMet = (measuredUs) =>
    compareWithReference({
      measuredUs: measuredUs * scale,
      referenceUs: 350 * scale,
      maxRatio: 5.7,
      details: '',
    }).met;
  expect([isMet(1990), isMet(2001)]).toEqual([true, false]);
});

test('the frames that define the reference have not changed', () => {
  const hash = createHash('sha256');
  for (const { glyph, fg, bg } of createStormFrames()) hash.update(glyph).update(fg).update(bg);
  expect(hash.digest('hex').slice(0, 16)).toBe('e9ec9bc8606d2552');
});
