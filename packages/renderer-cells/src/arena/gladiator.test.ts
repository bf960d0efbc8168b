// How the glyph look keeps the local gladiator easy to find.
import { colorBrightness, createEffectState, updateEffects } from '@void-gladiator/renderer-pixels';
import { describe, expect, test } from 'vitest';
import { createCellCanvas } from '../canvas/canvas.ts';
import { MIN_VISIBLE_BACKGROUND_BRIGHTNESS } from '../canvas/rgb-cells.ts';
import { THEME } from '../canvas/theme.ts';
import { readRows } from '../testing/read-canvas.ts';
import {
  aFrame,
  anEnemy,
  aPlayer,
  aShot,
  aView,
  aZone,
  TEST_KEY_LABELS,
  TEST_LOOKS,
} from '../testing/views.ts';
import { paintArena } from './paint-arena.ts';
import { createArenaPaintContext } from './paint-context.ts';

const HERE = { x: 20.5, y: 21 };
/** The cell of a gladiator who stands `HERE` at 80×24. */
const [ROW, COLUMN] = [12, 21];
const LEFT_WALL = ROW * 80;
const hurt = { type: 'hurt', player: 0, source: 2, ...HERE };

/** Runs the effects through the Views in order, and paints the last View. */
function paint(views, { colors = 'truecolor', glyphs = 'unicode', motion = 'full' } = {}) {
  const canvas = createCellCanvas(80, 24, { colors, glyphs });
  const effects = views.reduce(
    (before, view) => updateEffects(before, view, TEST_LOOKS),
    createEffectState(),
  );
  const context = createArenaPaintContext(canvas, TEST_LOOKS, { motion, effects: 'full' });
  paintArena(context, aFrame(views.at(-1)).arena, effects, TEST_KEY_LABELS);
  return canvas;
}
const viewOf = (player = {}, changes = {}) =>
  aView({ players: [aPlayer({ ...HERE, ...player })], ...changes });
const around = (canvas, reach, row = ROW) =>
  readRows(canvas)[row].slice(COLUMN - reach, COLUMN + reach + 1);
const overTicks = (count, toView) => Array.from({ length: count }, (_, tick) => toView(tick));

test("an ally, an enemy or an afterimage in a gladiator's sprite has no @", () => {
  const view = viewOf(
    { stance: 'dashing' },
    {
      allies: [{ id: 9, look: 'hero', x: 40, y: 30, facing: 0, player: 0 }],
      enemies: [anEnemy({ look: 'hero' })],
    },
  );
  const later = { ...view, tick: 101, players: [aPlayer({ x: 30, stance: 'dashing' })] };
  expect(
    readRows(paint([view, later]))
      .join('')
      .match(/@/g),
  ).toHaveLength(1);
});

test('a local gladiator who is marked absent keeps their @ under an enemy', () => {
  expect(around(paint([viewOf({ absent: true }, { enemies: [anEnemy(HERE)] })]), 0)).toBe('@');
});

describe('after a hit', () => {
  test('the body is white and between bars on every frame', () => {
    for (let tick = 0; tick < 12; tick++) {
      const canvas = paint([viewOf({ stance: 'safe' }, { tick })]);
      expect(around(canvas, 2)).toBe('║(@)║');
      expect(canvas.cells.bg[ROW * 80 + COLUMN - 1]).toBe(THEME.strong);
    }
  });

  test('without colour the body is barred, which shows even in fire', () => {
    const zones = [aZone({ ...HERE, look: 'fire', stage: 'active' })];
    expect(around(paint([viewOf({ stance: 'safe' }, { zones })], { colors: 'none' }), 1)).toBe(
      '║@║',
    );
  });

  const after = (ticks, changes = {}) =>
    paint(overTicks(ticks, (tick) => viewOf({}, { tick, events: tick ? [] : [hurt], ...changes })));

  test('hearts show overhead, and then go', () => {
    expect(around(after(20), 2, ROW - 1)).toBe('♥♥♥♥♡');
    expect(around(after(60), 2, ROW - 1)).not.toContain('♥');
  });

  test('hearts hide no shot, and go below the gladiator if an enemy is overhead', () => {
    const overhead = { x: HERE.x, y: HERE.y - 2 };
    expect(around(after(20, { shots: [aShot(overhead)] }), 2, ROW - 1)).toBe('♥♥●♥♡');
    expect(around(after(20, { enemies: [anEnemy(overhead)] }), 2, ROW + 1)).toBe('♥♥♥♥♡');
  });
});

describe('among effects', () => {
  const blaze = (hostile) => aZone({ ...HERE, stage: 'active', radius: 9, hostile });

  test("the player's own effects leave a margin, and a hazard does not", () => {
    expect(around(paint([viewOf({}, { zones: [blaze(false)] })]), 4)).toBe('▓  (@)  ▓');
    expect(around(paint([viewOf({}, { zones: [blaze(true)] })]), 2)).toBe('▓(@)▓');
  });

  test('the body is solid in fire', () => {
    const { bg } = paint([viewOf({}, { zones: [blaze(true)] })]).cells;
    for (const color of bg.subarray(ROW * 80 + COLUMN - 1, ROW * 80 + COLUMN + 2))
      expect(colorBrightness(color)).toBeGreaterThan(MIN_VISIBLE_BACKGROUND_BRIGHTNESS);
  });

  test('an enemy shot shows in the margin, and over the body', () => {
    const shots = [aShot({ ...HERE, x: HERE.x - 2 }), aShot({ ...HERE, x: HERE.x + 1 })];
    expect(around(paint([viewOf({}, { shots })]), 2)).toBe('●(@● ');
  });
});

describe('on the last heart', () => {
  const wallColors = (motion) =>
    overTicks(
      90,
      (tick) => paint([viewOf({ health: 1 }, { tick })], { motion }).cells.fg[LEFT_WALL],
    );

  test.each([
    ['unicode', '│', '█'],
    ['ascii', '|', '#'],
  ])('the wall is solid in %s without colour', (glyphs, plain, solid) => {
    const wall = (player) => readRows(paint([viewOf(player)], { colors: 'none', glyphs }))[ROW][0];
    expect(wall({ health: 1 })).toBe(solid);
    expect(wall({ health: 2 })).toBe(plain);
    expect(wall({ health: 1, maxHealth: 1 })).toBe(plain);
  });

  test('the wall stays red, and pulses once a second', () => {
    const colors = wallColors('full');
    for (const color of colors) expect(color >> 16).toBeGreaterThan(3 * ((color >> 8) & 0xff));
    expect(colors.filter((color, tick) => color !== colors[tick - 1])).toHaveLength(6);
  });

  test('with reduced motion it is red and steady', () => {
    expect(new Set(wallColors('reduced'))).toEqual(new Set([THEME.danger]));
  });
});
