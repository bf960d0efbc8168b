import { expect, test } from 'vitest';
import { createJitterBuffer } from './jitter-buffer.ts';
import { LAN_LIMITS } from './limits.ts';

const { maxBufferedTicks, ticksBeforeBufferShrinks } = LAN_LIMITS;
const repeat = (counts, times) => Array(times).fill(counts).flat();

/** Adds this many numbered items before each tick, and returns the numbers taken on each tick. */
function play(arrivalCounts) {
  const buffer = createJitterBuffer((older, newer) => [...older, ...newer]);
  let sent = 0;
  return arrivalCounts.map((count) => {
    for (let i = 0; i < count; i++) buffer.add([++sent]);
    return buffer.take() ?? [];
  });
}

test('items that arrive evenly are not delayed', () => {
  expect(play([1, 1, 1])).toEqual([[1], [2], [3]]);
});

test('after the first late item, the same jitter no longer shows', () => {
  const taken = play(repeat([1, 0, 0, 3], 100)).map((items) => items.length);
  expect(taken).toEqual([1, 0, 0, ...Array(397).fill(1)]);
});

test('a delay that is no longer needed is given up, and no item is lost', () => {
  const taken = play([0, 0, 3, ...Array(ticksBeforeBufferShrinks).fill(1)]);
  expect(taken.at(-2)).toHaveLength(3);
  expect(taken.flat()).toEqual(Array.from(taken, (_, index) => index + 1));
});

test('it catches up at once after a long stall', () => {
  const taken = play([maxBufferedTicks + 1, 1]);
  expect(taken.map((items) => items.length)).toEqual([maxBufferedTicks + 1, 1]);
});

test('items that are sent too fast never wait longer than the limit', () => {
  const taken = play(Array(100).fill(2));
  taken.forEach((items, tick) => {
    expect(2 * (tick + 1) - items.at(-1)).toBeLessThan(maxBufferedTicks);
  });
});
