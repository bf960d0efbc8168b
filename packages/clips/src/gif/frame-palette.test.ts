import { expect, test } from 'vitest';
import { choosePalette, toChannels } from './frame-palette.ts';

/** Colours along a line through the cube, of which the later are the commoner. */
const countRamp = (length) =>
  new Map(Array.from({ length }, (_, at) => [((at >> 2) << 16) | ((at & 3) << 12) | 0x40, at + 1]));

const listErrors = (counts, { colors, indexes }) =>
  Array.from(counts.keys(), (color) => {
    const shown = toChannels(colors[indexes.get(color)]);
    return Math.max(...toChannels(color).map((value, at) => Math.abs(value - shown[at])));
  });

test('a frame of 255 colours keeps them all', () => {
  const counts = countRamp(255);
  expect(Math.max(...listErrors(counts, choosePalette(counts)))).toBe(0);
});

test('in a frame of more, the commonest stay exact and the others come near', () => {
  const counts = countRamp(800);
  const palette = choosePalette(counts);
  const errors = listErrors(counts, palette);
  expect(palette.colors.length).toBeLessThanOrEqual(255);
  expect(Math.max(...errors.slice(-160))).toBe(0);
  expect(Math.max(...errors)).toBeLessThanOrEqual(8);
});
