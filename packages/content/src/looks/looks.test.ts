import { expect, test } from 'vitest';
import { MEANING } from './colors.ts';
import { LOOKS } from './index.ts';

const actors = Object.entries(LOOKS.actors);
const spritesOf = ({ small, large }) => [small.unicode, small.ascii, large.unicode, large.ascii];
const marks = [
  ...Object.values(LOOKS.shots).map((shot) => shot.glyphs),
  ...Object.values(LOOKS.icons).map((icon) => icon.glyph),
];

test.each(actors)("the rows of the %s's sprites are of equal width", (_, look) => {
  for (const sprite of spritesOf(look))
    expect(new Set(sprite.map((row) => row.length)).size).toBe(1);
});

test.each(actors)('the %s has one @ if it is a gladiator, and otherwise none', (_, look) => {
  for (const sprite of spritesOf(look)) {
    expect(sprite.join('').split('@').length - 1).toBe(look.color === MEANING.player ? 1 : 0);
  }
});

test('the ASCII glyphs are ASCII', () => {
  const sprites = actors.flatMap(([, look]) => [...look.small.ascii, ...look.large.ascii]);
  expect([...sprites, ...marks.map((mark) => mark.ascii)].join('')).toMatch(/^[ -~]+$/);
});

test('no shot or icon is an @', () => {
  expect(JSON.stringify(marks)).not.toContain('@');
});

test('without colour, no enemy shot can be taken for another shot', () => {
  const shots = Object.values(LOOKS.shots);
  for (const set of ['unicode', 'ascii']) {
    const glyphs = shots.flatMap((shot) => [...shot.glyphs[set]]);
    expect(new Set(glyphs).size).toBe(glyphs.length);
  }
});
