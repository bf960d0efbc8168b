import { expect, test } from 'vitest';
import { countClipped, findFirstMatch, joinChunks, listGapsMs } from './recording.ts';

const chirp = Float64Array.from({ length: 400 }, (_, index) => Math.sin(index ** 2 / 900));

test('a sound is found where it starts, under a louder tone', () => {
  const heard = Float64Array.from(
    { length: 2000 },
    (_, index) => 1.5 * Math.sin(index * 2) + (chirp[index - 700] ?? 0),
  );
  expect(findFirstMatch(heard, chirp, 0.4)).toBe(700);
});

test('the first of two is found though the second is clearer, and a sound that is absent is not', () => {
  const tone = (index) => (index < 1200 ? 1 : 0.1) * Math.sin(index * 2);
  const heard = Float64Array.from(
    { length: 2000 },
    (_, index) => tone(index) + (chirp[index - 300] ?? chirp[index - 1400] ?? 0),
  );
  expect(findFirstMatch(heard, chirp, 0.4)).toBe(300);
  expect(
    findFirstMatch(
      heard.map((_, index) => tone(index)),
      chirp,
      0.4,
    ),
  ).toBeNull();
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
