import { describe, expect, test } from 'vitest';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { toPixelX, toPixelY } from '../canvas/layout.ts';
import { blueChannel, colorBrightness, greenChannel, redChannel } from '../canvas/rgb.ts';
import { createEffectState } from '../effects/effect-state.ts';
import { updateEffects } from '../effects/update-effects.ts';
import { resetPixelPaintContext } from '../paint-context.ts';
import { paintPickup } from '../pickups.ts';
import { aContext, aPlayer, aView } from '../testing/builders.ts';
import { paintPlace } from './paint-place.ts';

const COIN_COLOR = 0xf0f0f1;
const LOOKS = {
  actors: { rat: { color: 0x40ff40 } },
  shots: {},
  zones: {},
  icons: { crowd: { color: 0x00ff00 }, coin: { color: COIN_COLOR, minor: true } },
  floors: { cellar: { ground: 0x000020, grain: 0x000040, wall: 0x000080 } },
  masteries: { crowd: { heldByCrowd: { unicode: '|', ascii: '|' } }, storm: {} },
};
/** All grey, so that any colour comes from the painter. Only the spectators are blue. */
const YARD = {
  palette: { f: 0x404040, w: 0x707070, k: 0x101010 },
  ground: 0x404040,
  light: 0xffffff,
  shade: 0,
  floor: { tiles: [['f']] },
  wall: { face: ['w'], top: ['w'], ornaments: [] },
  stands: ['k'],
  crowd: {
    hair: [0xff],
    skin: [0xff],
    clothes: [0xff],
    poses: {
      sit: [['C']],
      stand: [['C', 'C']],
      cheer: [
        ['C.C', '.C.'],
        ['.C.', 'C.C'],
      ],
      flag: [['CC', 'CC']],
      hold: [['X', 'C']],
    },
  },
  pillar: { radius: 2, rows: Array(10).fill('wwwwwwww') },
  vent: { bars: ['wk'], rim: ['w'] },
};
const ART = {
  actors: {},
  places: { yard: YARD },
  pickups: { coin: { palette: { c: COIN_COLOR }, frames: [['c']] } },
};

const aKill = (changes = {}) => ({
  type: 'kill',
  look: 'rat',
  rank: 'common',
  score: 1,
  x: 30,
  y: 20,
  ...changes,
});
const aYardView = ({ favour = 1, wave = 1, banner = null, ...changes } = {}) =>
  aView({ hud: { favour, wave, banner }, floor: 'yard', players: [aPlayer()], ...changes });

/** Each call of `next` paints the place and its pickups one tick later, and returns the pixels. */
function aPainter(settings = {}) {
  const context = aContext(LOOKS, ART, settings);
  let effects = createEffectState();
  let tick = 0;
  const next = (changes = {}, ticks = 1) => {
    const view = { ...aYardView(changes), tick: (tick += ticks) };
    effects = updateEffects(effects, view, LOOKS, 0);
    resetPixelPaintContext(context, { view, showing: 'live' }, effects);
    paintPlace(context, { view, localPlayer: 0, showing: 'live' }, effects);
    for (const pickup of view.pickups) paintPickup(context, pickup, effects);
    return [...context.picture.pixels];
  };
  const indexAt = (x, y) =>
    Math.floor(toPixelY(context, y)) * context.picture.width + Math.floor(toPixelX(context, x));
  return { context, next, indexAt };
}

const isBlue = (color) => blueChannel(color) > redChannel(color) + 8;
const isGreen = (color) => greenChannel(color) > redChannel(color) + 8;
const isRed = (color) => redChannel(color) > 1.5 * greenChannel(color);
const crowdSize = (pixels) => pixels.filter(isBlue).length;
const countPictures = ({ next }, changes) =>
  new Set(Array.from({ length: 6 }, () => String(next(changes, 5)))).size;

describe('the crowd', () => {
  test('rises with Favour, even with reduced motion', () => {
    const { next } = aPainter({ motion: 'reduced' });
    const sizes = [1, 3, 5, 8].map((favour) => crowdSize(next({ favour })));
    for (const i of [1, 2, 3]) expect(sizes[i]).toBeGreaterThan(sizes[i - 1]);
  });

  test('moves at high Favour, but not at the lowest, with reduced motion or with light effects', () => {
    expect(countPictures(aPainter(), { favour: 8 })).toBeGreaterThan(1);
    expect(countPictures(aPainter(), { favour: 1 })).toBe(1);
    expect(countPictures(aPainter({ motion: 'reduced' }), { favour: 8 })).toBe(1);
    expect(countPictures(aPainter({ effects: 'light' }), { favour: 8 })).toBe(1);
  });

  test("cheers a victory and a boss's death, and then sits down", () => {
    const { next } = aPainter();
    const seated = crowdSize(next());
    expect(crowdSize(next({ banner: { kind: 'victory' } }))).toBeGreaterThan(seated);
    expect(crowdSize(next({ events: [aKill()] }))).toBe(seated);
    expect(crowdSize(next({ events: [aKill({ rank: 'boss' })] }))).toBeGreaterThan(seated);
    for (let step = 0; step < 10; step++) next({}, 15);
    expect(crowdSize(next())).toBe(seated);
  });

  test.each([
    ['crowd', 'mastery', true],
    ['crowd', 'bonus', false],
    ['storm', 'mastery', false],
  ])("holds up the school's colour for the %s %s: %s", (id, tier, isHeld) => {
    const pixels = aPainter().next({ players: [aPlayer({ schools: [{ id, tier }] })] });
    expect(pixels.some(isGreen)).toBe(isHeld);
  });

  const pickups = [{ id: 7, look: 'coin', x: 30, y: 10 }];

  test('throws a new coin from the stands, onto a shadow that shows at once', () => {
    const { context, next, indexAt } = aPainter();
    next();
    expect(next({ pickups }).indexOf(COIN_COLOR)).toBeLessThan(indexAt(0, 0));
    expect(context.shadows[indexAt(30, 10.5)]).toBe(1);
    expect(next({ pickups }, 10)[indexAt(30, 10)]).toBe(COIN_COLOR);
  });

  test('does not throw a coin that was already there, or with reduced motion', () => {
    const [seeking, reduced] = [aPainter(), aPainter({ motion: 'reduced' })];
    reduced.next();
    for (const { next, indexAt } of [seeking, reduced])
      expect(next({ pickups })[indexAt(30, 10)]).toBe(COIN_COLOR);
  });
});

describe('marks on the floor', () => {
  test("a stain has its victim's hue, lasts the wave, and is gone in the next", () => {
    const { next, indexAt } = aPainter();
    const clean = next();
    const stained = next({ events: [aKill()] });
    expect(isGreen(stained[indexAt(30, 20)])).toBe(true);
    expect(next({}, 15)).toEqual(stained);
    expect(next({ wave: 2 })).toEqual(clean);
  });

  test('hundreds of them brighten nothing, and leave most of the floor clean', () => {
    const { next } = aPainter();
    const clean = next();
    const events = Array.from({ length: 500 }, (_, i) =>
      aKill({ x: (i * 7) % 78, y: (i * 11) % 40, ...(i % 4 ? {} : { type: 'impact', radius: 6 }) }),
    );
    const changed = next({ events }).flatMap((color, i) =>
      color === clean[i] ? [] : [colorBrightness(color) - colorBrightness(clean[i])],
    );
    expect(changed).not.toEqual([]);
    expect(Math.max(...changed)).toBeLessThanOrEqual(0);
    expect(changed.length).toBeLessThan(clean.length / 4);
  });
});

describe('tints', () => {
  const lastHeart = { players: [aPlayer({ health: 1 })] };

  test('a hit turns the walls red for a moment, and not the floor', () => {
    const { next, indexAt } = aPainter();
    const calm = next();
    const hurt = next({ events: [{ type: 'hurt', player: 0, x: 9, y: 9 }] });
    expect([-0.5, 0].map((x) => isRed(hurt[indexAt(x, 20)]))).toEqual([true, false]);
    expect(next({}, 15)).toEqual(calm);
  });

  test('with reduced motion a hit does not flash the walls', () => {
    const { next } = aPainter({ motion: 'reduced' });
    expect(next({ events: [{ type: 'hurt', player: 0, x: 9, y: 9 }] }).some(isRed)).toBe(false);
  });

  test('on the last heart the walls and stands stay red, and pulse unless motion is reduced', () => {
    const { next, indexAt } = aPainter();
    for (let step = 0; step < 6; step++) {
      const pixels = next(lastHeart, 5);
      const places = [indexAt(-0.5, 20), indexAt(39, 41), indexAt(0, 20)];
      expect(places.map((index) => isRed(pixels[index]))).toEqual([true, true, false]);
    }
    expect(countPictures(aPainter(), lastHeart)).toBe(3);
    expect(countPictures(aPainter({ motion: 'reduced' }), lastHeart)).toBe(1);
  });

  test("a partner's last heart changes nothing", () => {
    const players = [aPlayer(), aPlayer({ id: 2, health: 1 })];
    expect(aPainter().next({ players }).some(isRed)).toBe(false);
  });

  test('slow motion cools the floor', () => {
    const { next, indexAt } = aPainter();
    expect([true, false].map((stilled) => isBlue(next({ stilled })[indexAt(39, 20)]))).toEqual([
      true,
      false,
    ]);
  });
});

test.each([2, 5])(
  'a pillar of radius %i is as wide as its circle, and a vent lies flat',
  (radius) => {
    const { context, next, indexAt } = aPainter();
    const clean = next();
    const pixels = next({
      fixtures: [
        { kind: 'pillar', x: 20, y: 20, radius },
        { kind: 'vent', x: 60, y: 20, radius },
      ],
    });
    const layerAt = (x) => context.layers[indexAt(x, 20)];
    expect([20 - radius, 21 + radius, 60].map(layerAt)).toEqual([
      PIXEL_LAYER.pillar,
      PIXEL_LAYER.floor,
      PIXEL_LAYER.floor,
    ]);
    expect(pixels[indexAt(60, 20)]).not.toBe(clean[indexAt(60, 20)]);
  },
);

test("a floor without art is painted in its look's colours", () => {
  const { next, indexAt } = aPainter();
  expect(isBlue(next({ floor: 'cellar' })[indexAt(39, 20)])).toBe(true);
});

test.each([
  [1, 1],
  [9, 12],
  [80, 44],
  [141, 76],
  [250, 96],
  [130, 136],
  [331, 197],
])('a picture of %i by %i is painted all over', (width, height) => {
  const { context, next } = aPainter({ width, height });
  for (const floor of ['yard', 'unknown']) {
    context.picture.pixels.fill(-1);
    const fixtures = ['pillar', 'vent'].map((kind) => ({ kind, x: 77, y: 1, radius: 2 }));
    const pixels = next({ floor, fixtures, favour: 8, events: [aKill({ x: 0, y: 40 })] });
    expect(pixels.filter((color) => color < 0 || color > 0xffffff)).toEqual([]);
  }
});
