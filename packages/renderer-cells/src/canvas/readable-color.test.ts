import { expect, test } from 'vitest';
import { toReadableColor } from './readable-color.ts';

test('a bright colour is kept, and a dark one is lightened but keeps its hue', () => {
  expect(toReadableColor(0xffd75a)).toBe(0xffd75a);
  expect(toReadableColor(0x000000)).toBeGreaterThan(0x909090);
  const blue = toReadableColor(0x0000ff);
  expect([blue >> 16 > 0x80, blue >> 16 < 0xb0, blue & 0xff]).toEqual([true, true, 0xff]);
});
