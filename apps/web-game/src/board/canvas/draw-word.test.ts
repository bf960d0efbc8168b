import { BUILT_IN_NOUNS, NON_NOUN_WORD_COLORS } from '@void-gladiator/content/proofs';
import { expect, test } from 'vitest';
import { badgeSide } from './draw-thing.ts';
import { drawTileFace } from './tile-images.ts';

const WORDS = [...BUILT_IN_NOUNS, ...Object.keys(NON_NOUN_WORD_COLORS)].map((word) =>
  word.toUpperCase(),
);

/** Draws a word with a wide font, and returns the first text drawn, with its left and right ends. */
function drawLetters(text, size, face = {}) {
  const drawn = [];
  const context = {
    ...Object.fromEntries(
      ['save', 'restore', 'translate', 'beginPath', 'roundRect', 'fill'].map((name) => [
        name,
        () => {},
      ]),
    ),
    measureText: ({ length }) => ({
      width: length * size,
      actualBoundingBoxAscent: 0,
      actualBoundingBoxDescent: 0,
    }),
    fillText: (shown, x, _, maxWidth) =>
      drawn.push({ shown, left: x - maxWidth / 2, right: x + maxWidth / 2 }),
  };
  const tile = { type: 'word', text, color: 0xffffff, isInRule: true };
  drawTileFace({ context, size, color: String }, { tile, ...face });
  return drawn[0];
}

test.each([22, 54, 88])('each built-in word is drawn whole inside a tile of %i pixels', (size) => {
  for (const word of WORDS) {
    const { shown, left, right } = drawLetters(word, size);
    expect(shown).toBe(word);
    expect(left).toBeGreaterThan(0);
    expect(right).toBeLessThan(size);
  }
});

test.each([22, 54, 88])('a badge hides no letter of a word that shares %i pixels', (size) => {
  const face = { row: { index: 1, count: 2 }, marker: { text: 'g', color: 0xffffff } };
  expect(drawLetters('HEART', size, face).right).toBeLessThan(size - badgeSide(size) + 0.01);
});
