import { AURA_STYLES, WEATHER_STYLES } from '@void-gladiator/protocol';
import { expect, test } from 'vitest';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { aPlayer } from '../testing/builders.ts';
import { CENTRE, countDifferent, paintPowers, PICTURE_SIZES } from '../testing/paint-powers.ts';

const aMaster = (ids, changes = {}) =>
  aPlayer({ ...CENTRE, schools: ids.map((id) => ({ id, tier: 'mastery' })), ...changes });
const paintMaster = (ids, view = {}, settings = {}) =>
  paintPowers({ players: [aMaster(ids)], ...view }, settings);
const findWeather = ({ marks }) => marks.filter(({ layer }) => layer === PIXEL_LAYER.weather);
const PAIRS = AURA_STYLES.flatMap((first, i) =>
  AURA_STYLES.slice(i + 1).map((second) => [first, second]),
);

test.each(PICTURE_SIZES)(
  'every aura has its own shape, clear of the gladiator, at $width×$height',
  (size) => {
    for (const tick of [0, 7.5, 31]) {
      const pictures = AURA_STYLES.map((aura) => paintMaster([aura], { tick }, size));
      expect(countDifferent(pictures)).toBe(AURA_STYLES.length);
      for (const { marks, context } of pictures) {
        const isOnBody = ({ x, y }) =>
          Math.abs(x) < 5.5 * context.spriteScale && Math.abs(y) < 6.5 * context.spriteScale;
        expect(marks.length).toBeGreaterThan(20);
        expect(marks.filter((mark) => isOnBody(mark) || mark.layer >= PIXEL_LAYER.snare)).toEqual(
          [],
        );
      }
    }
  },
);

test.each(PAIRS)('%s and %s together cover little of each other', (first, second) => {
  const [one, other, both] = [[first], [second], [first, second]].map(
    (ids) => paintMaster(ids).marks.length,
  );
  expect(both).toBeGreaterThan(0.85 * (one + other));
});

test('a bonus, a fallen gladiator and an absent one have no aura', () => {
  for (const changes of [
    { schools: [{ id: 'dome', tier: 'bonus' }] },
    { stance: 'fallen' },
    { absent: true },
  ])
    expect(paintPowers({ players: [aMaster(['dome'], changes)] }).marks).toEqual([]);
});

test('every weather is different, and moves', () => {
  const pictures = WEATHER_STYLES.flatMap((weather) =>
    [0, 10].map((tick) => ({ marks: findWeather(paintMaster([weather], { tick })) })),
  );
  expect(countDifferent(pictures)).toBe(2 * WEATHER_STYLES.length);
});

test("there is no weather in the dark, with reduced motion or light effects, or from a partner's mastery", () => {
  expect(findWeather(paintMaster(['rain'], { sight: 20 }))).toEqual([]);
  expect(findWeather(paintMaster(['rain'], {}, { motion: 'reduced' }))).toEqual([]);
  expect(findWeather(paintMaster(['rain'], {}, { effects: 'light' }))).toEqual([]);
  expect(findWeather(paintPowers({ players: [aPlayer(), aMaster(['rain'])] }))).toEqual([]);
});

test.each(AURA_STYLES)('with reduced motion the %s aura is shown, and is still', (aura) => {
  const pictures = [0, 5, 17].map((tick) => paintMaster([aura], { tick }, { motion: 'reduced' }));
  expect(pictures[0].marks).not.toEqual([]);
  expect(countDifferent(pictures)).toBe(1);
});
