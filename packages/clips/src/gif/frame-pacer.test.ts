import { expect, test } from 'vitest';
import { createFramePacer } from './frame-pacer.ts';

/** Paces ten seconds of frames of one size, and returns how many there are. */
function countFrames(bytes) {
  const pacer = createFramePacer();
  let frames = 0;
  for (let tick = 0; tick < 300; frames++) {
    tick += pacer.chooseTicks(tick);
    pacer.addFrame(bytes);
  }
  return frames;
}

test('a fight that fits keeps every frame', () => {
  expect(countFrames(15_000)).toBe(300);
});

test.for([20_000, 60_000, 250_000])(
  'frames of %i bytes fill most of 5 MB, and no more',
  (bytes) => {
    expect(countFrames(bytes) * bytes).toBeGreaterThan(4_400_000);
    expect(countFrames(bytes) * bytes).toBeLessThan(5_000_000);
  },
);
