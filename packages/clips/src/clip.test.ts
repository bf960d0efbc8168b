import { expect, test } from 'vitest';
import { generateClipFrames } from './clip.ts';

/** Lists a clip of a replay whose Views are their own indexes, as pairs of the View and its tick. */
function listFrames(from, to, length) {
  const source = { viewAt: (index) => index, looksAt: () => null, length: () => length };
  const frames = generateClipFrames({ source, from, to, createFrame: (view) => view });
  return Array.from(frames, ({ frame, tick }) => [frame, tick]);
}

test('a clip is led into for two seconds, or from the start of the replay if that is nearer', () => {
  const frames = listFrames(100, 103, 500);
  expect([frames[0], frames.at(-1), frames.length]).toEqual([[40, -60], [102, 2], 63]);
  expect(listFrames(1, 3, 500)).toEqual([
    [0, -1],
    [1, 0],
    [2, 1],
  ]);
});

test('a clip ends where its replay does', () => {
  expect(listFrames(0, 100, 7)).toHaveLength(7);
});
