import { expect, test } from 'vitest';
import { formatTime, parseTimeToFrames } from './options.ts';

test('a reported time is read back as the same frame', () => {
  expect([0, 1, 150, 1799, 1815].map(formatTime)).toEqual([
    '0:00',
    '0:00.03',
    '0:05',
    '0:59.97',
    '1:00.5',
  ]);
  const frames = [...Array(4000).keys()];
  expect(frames.map((frame) => parseTimeToFrames(formatTime(frame)))).toEqual(frames);
});
