import { expect, test } from 'vitest';
import { countClipped, findBestMatch, joinChunks, listGapsMs } from './recording.ts';

const chirp = Float64Array.from({ length: 400 }, (_, index) => Math.sin(index ** 2 / 900));

test('a sound is found where it starts, under a louder tone', () => {
  const heard = Float64Array.from(
    { length: 2000 },
    (_, index) => 1.5 * Math.sin(index * 2) + (chirp[index - 700] ?? 0),
  );
  expect(findBestMatch(heard, chirp).index).toBe(700);
});

test('a run of silence is a gap, even at the end, but a crossing of zero is not', () => {
  const values = new Int16Array(10_000).fill(5).fill(0, 10, 14).fill(0, 100, 982).fill(0, -1764);
  expect(listGapsMs(values)).toEqual([10, 20]);
});

test('samples at either end of the scale are clipped', () => {
  expect(countClipped(Int16Array.of(32767, -32768, 32000, 0))).toBe(2);
});

test('a sample is timed back from the arrival of its chunk', () => {
  const tenMs = Buffer.alloc(441 * 4);
  const recording = joinChunks([100, 130].map((arrivedMs) => ({ bytes: tenMs, arrivedMs })));
  expect([recording.timeOf(0), recording.timeOf(441), recording.indexAt(110)]).toEqual([
    90, 120, 441,
  ]);
});
