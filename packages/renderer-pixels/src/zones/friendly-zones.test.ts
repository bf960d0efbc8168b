import { ZONE_STYLES } from '@void-gladiator/protocol';
import { expect, test } from 'vitest';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { blueChannel, redChannel } from '../canvas/rgb.ts';
import { CENTRE, countDifferent, paintPowers, PICTURE_SIZES } from '../testing/paint-powers.ts';

const PLAYERS_STYLES =
  'blast web beam bolt column meteor spear pelt flare pool ripples vortex claws'.split(' ');

const aZone = (look, changes = {}) => ({
  id: 1,
  look,
  ...CENTRE,
  facing: 0,
  length: look === 'beam' ? 30 : 0,
  radius: 5,
  stage: 'active',
  progress: 0.4,
  hostile: false,
  ...changes,
});

test.each(PICTURE_SIZES)(
  'every style has its own shape, under all threats, at $width×$height',
  (size) => {
    const pictures = PLAYERS_STYLES.map((style) => paintPowers({ zones: [aZone(style)] }, size));
    expect(countDifferent(pictures)).toBe(PLAYERS_STYLES.length);
    for (const { marks } of pictures) {
      expect(marks.length).toBeGreaterThan(3);
      expect(marks.filter(({ layer }) => layer >= PIXEL_LAYER.snare)).toEqual([]);
    }
  },
);

test.each(ZONE_STYLES)(
  "a player's %s is seen before it acts, and looks different then",
  (style) => {
    const pictures = ['warning', 'active'].map((stage) =>
      paintPowers({ zones: [aZone(style, { stage })] }),
    );
    for (const { marks } of pictures) expect(marks).not.toEqual([]);
    expect(countDifferent(pictures)).toBe(2);
  },
);

test("a player's zone in a hazard's look is cool, and an enemy's zone is not painted here", () => {
  const { marks } = paintPowers({ zones: [aZone('red')] });
  expect(marks).not.toEqual([]);
  expect(marks.filter(({ color }) => redChannel(color) > blueChannel(color))).toEqual([]);
  expect(paintPowers({ zones: [aZone('red', { hostile: true })] }).marks).toEqual([]);
});

test.each(['blast', 'web', 'flare', 'pool', 'ripples', 'vortex'])(
  'a large %s leaves most of its floor open',
  (style) => {
    const { marks, context } = paintPowers({ zones: [aZone(style, { radius: 16 })] });
    expect(marks.length / (Math.PI * (16 * context.pixelsPerUnit) ** 2)).toBeLessThan(0.4);
  },
);

test.each(['blast', 'beam', 'bolt', 'column', 'claws', 'web'])(
  'with reduced motion a %s has no white flash',
  (style) => {
    const isWhite = (motion) =>
      paintPowers({ zones: [aZone(style, { progress: 0, radius: 8 })] }, { motion }).marks.some(
        ({ color }) => color === 0xffffff,
      );
    expect([isWhite('full'), isWhite('reduced')]).toEqual([true, false]);
  },
);

test.each(['pool', 'flare', 'vortex'])('with reduced motion a %s is still', (style) => {
  const countPictures = (motion) =>
    countDifferent(
      [0, 7.5].map((tick) => paintPowers({ tick, zones: [aZone(style)] }, { motion })),
    );
  expect([countPictures('full'), countPictures('reduced')]).toEqual([2, 1]);
});

test('fifty flares at once draw no more than a few', () => {
  const zones = Array.from({ length: 50 }, (_, id) =>
    aZone('flare', { id, x: 8 + (id % 10) * 7, y: 8 + (id % 7) * 4 }),
  );
  const one = paintPowers({ zones: [aZone('flare')] }).marks.length;
  expect(paintPowers({ zones }).marks.length).toBeLessThan(3 * one);
});

test.each(PLAYERS_STYLES)('a %s stops growing at a size that no run reaches', (style) => {
  const pictures = [1e3, 1e12].map((size) =>
    paintPowers({ zones: [aZone(style, { radius: size, length: size })] }),
  );
  expect(countDifferent(pictures)).toBe(1);
});
