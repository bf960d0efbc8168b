import { SHOT_STYLES } from '@void-gladiator/protocol';
import { expect, test } from 'vitest';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { aPlayer } from '../testing/builders.ts';
import {
  ARROW_COLORS,
  CENTRE,
  countDifferent,
  paintPowers,
  PICTURE_SIZES,
} from '../testing/paint-powers.ts';
import { thinOutShots } from './thin-out-shots.ts';

const aShot = (look, changes = {}) => ({
  id: 1,
  look,
  ...CENTRE,
  vx: 2,
  vy: 0,
  radius: 1.2,
  hostile: false,
  ...changes,
});
const countPixels = (view, settings) => paintPowers(view, settings).marks.length;
const findTail = (view, settings) =>
  Math.min(...paintPowers(view, settings).marks.map(({ x }) => x));

test.each(PICTURE_SIZES)(
  'every style has its own shape, under all threats, at $width×$height',
  (size) => {
    const pictures = SHOT_STYLES.map((style) => paintPowers({ shots: [aShot(style)] }, size));
    expect(countDifferent(pictures)).toBe(SHOT_STYLES.length);
    for (const { marks } of pictures) {
      expect(marks.length).toBeGreaterThan(3);
      expect(marks.filter(({ layer }) => layer >= PIXEL_LAYER.snare)).toEqual([]);
    }
  },
);

test.each([...SHOT_STYLES, 'styleless', 'unknown'])(
  'a %s shot has white in it, and lights the floor',
  (look) => {
    const { marks, context } = paintPowers({ shots: [aShot(look)] });
    expect(marks.map(({ color }) => color)).toContain(0xffffff);
    expect(context.lightLevels.some((level) => level > 0)).toBe(true);
  },
);

test.each(SHOT_STYLES)('a %s grows with its radius', (style) => {
  const [small, large] = [0.7, 3].map((radius) =>
    countPixels({ shots: [aShot(style, { radius })] }),
  );
  expect(large).toBeGreaterThan(small);
});

test.each([...SHOT_STYLES.filter((style) => style !== 'ball'), 'arrow'])(
  'a %s grows with the build',
  (look) => {
    const [fresh, strong] = [0, 20].map((count) =>
      countPixels({ shots: [aShot(look)], players: [aPlayer({ build: [{ count }] })] }),
    );
    expect(strong).toBeGreaterThan(fresh);
  },
);

test("a trail never comes out of the gladiator's back", () => {
  const shots = [aShot('streak', { radius: 0.7 })];
  expect(findTail({ shots })).toBeLessThan(-8);
  expect(findTail({ shots, players: [aPlayer({ x: CENTRE.x - 2, y: CENTRE.y })] })).toBeGreaterThan(
    -7,
  );
});

test.each(['streak', 'zigzag', 'ripple', 'flame', 'arrow'])(
  'with light effects a %s has no trail',
  (look) => {
    expect(findTail({ shots: [aShot(look)] }, { effects: 'light' })).toBeGreaterThan(-4);
  },
);

test.each([
  [1, 0, ARROW_COLORS.straight],
  [0, -1, ARROW_COLORS.straight],
  [1, 1, ARROW_COLORS.diagonal],
  [-1, 1, ARROW_COLORS.diagonal],
])('a sprite that flies along (%i, %i) points that way', (x, y, color) => {
  const { marks } = paintPowers({ shots: [aShot('arrow', { vx: x, vy: y })] });
  expect(marks).toContainEqual({ x, y, color, layer: PIXEL_LAYER.friendlyShot });
});

test('with reduced motion no shot flickers or spins', () => {
  const shots = SHOT_STYLES.map((style, id) => aShot(style, { id, x: 7 * id + 7, radius: 1.8 }));
  const countPictures = (motion) =>
    countDifferent([0, 5.5, 13].map((tick) => paintPowers({ tick, shots }, { motion })));
  expect([countPictures('full'), countPictures('reduced')]).toEqual([3, 1]);
});

test('in a crowd of shots the large ones keep their shape, and a pile is one shape', () => {
  const crowd = Array.from({ length: 300 }, (_, i) =>
    aShot(SHOT_STYLES[i % 3], { id: i + 2, x: (i % 30) * 2.5, y: Math.floor(i / 30) * 4 }),
  );
  const oldAndLarge = aShot('disc', { radius: 4 });
  const { shaped, dotted } = thinOutShots([oldAndLarge, ...crowd]);
  expect(shaped).toContain(oldAndLarge);
  expect(shaped.length + dotted.length).toBeLessThan(80);
  expect(thinOutShots([1, 2, 3].map((id) => aShot('streak', { id }))).shaped).toHaveLength(1);
});

test.each(SHOT_STYLES)('a %s with an absurd radius covers little of the floor', (style) => {
  expect(countPixels({ shots: [aShot(style, { radius: 1e9 })] })).toBeLessThan(1200);
});
