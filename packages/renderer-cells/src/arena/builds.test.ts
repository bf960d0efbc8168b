// How a build is drawn: its shots, areas, allies, coins and masteries.
import {
  AURA_STYLES,
  LooksSchema,
  SHOT_STYLES,
  WEATHER_STYLES,
  ZONE_STYLES,
} from '@void-gladiator/protocol';
import { colorBrightness, createEffectState, updateEffects } from '@void-gladiator/renderer-pixels';
import { describe, expect, test } from 'vitest';
import { createCellCanvas } from '../canvas/canvas.ts';
import { SPACE } from '../canvas/rgb-cells.ts';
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
import { isFriendlyAreaStyle } from './zones/friendly-areas.ts';

const color = 0x4dffc3;
const glyph = { unicode: '≈', ascii: '~' };
const AREA_STYLES = ZONE_STYLES.filter(isFriendlyAreaStyle);
const byName = (names, toLook) =>
  Object.fromEntries(names.map((name, i) => [name, toLook(name, i)]));

const LOOKS = {
  ...TEST_LOOKS,
  shots: {
    ...TEST_LOOKS.shots,
    ...byName(SHOT_STYLES, (style) => ({ color, glyphs: glyph, trail: 5, style })),
  },
  zones: { ...TEST_LOOKS.zones, ...byName(AREA_STYLES, (style) => ({ color, style })) },
  icons: {
    ...byName(AURA_STYLES, () => ({ color, glyph })),
    coin: { color, glyph: { unicode: '¢', ascii: 'c' }, minor: true },
  },
  masteries: byName(AURA_STYLES, (aura, i) => ({ aura, weather: WEATHER_STYLES[i] })),
  lightning: color,
};

const DISPLAYS = [
  { columns: 80, rows: 24, colors: 'truecolor', glyphs: 'unicode' },
  { columns: 160, rows: 48, colors: 'truecolor', glyphs: 'unicode' },
  { columns: 80, rows: 24, colors: 'none', glyphs: 'ascii' },
];

function paint(changes, display = DISPLAYS[0], motion = 'full') {
  const view = aView(changes);
  const canvas = createCellCanvas(display.columns, display.rows, display);
  const context = createArenaPaintContext(canvas, LOOKS, { motion, effects: 'full' });
  paintArena(
    context,
    aFrame(view).arena,
    updateEffects(createEffectState(), view, LOOKS),
    TEST_KEY_LABELS,
  );
  return canvas;
}
const picture = (changes, display?, motion?) =>
  readRows(paint(changes, display, motion))
    .slice(1, -2)
    .join('\n');
const changedCells = (a, b) =>
  [...a.cells.glyph.keys()].filter((cell) => a.cells.glyph[cell] !== b.cells.glyph[cell]);

const MIDDLE = { x: 40, y: 20 };
const school = (id, tier = 'mastery') => ({ id, name: 'School', count: 8, tier, nextAt: null });
const master = (...ids) => aPlayer({ ...MIDDLE, schools: ids.map((id) => school(id)) });
const ownShot = (look, changes = {}) =>
  aShot({ ...MIDDLE, look, hostile: false, radius: 1.4, ...changes });
const ownZone = (look, changes = {}) =>
  aZone({ ...MIDDLE, look, hostile: false, stage: 'active', ...changes });
const ally = { id: 9, look: 'hound', ...MIDDLE, facing: 0, player: 0 };
const coin = { id: 8, look: 'coin', ...MIDDLE, expiring: false };

const FRIENDLY_THINGS = [
  ...SHOT_STYLES.map((style) => [`a ${style} shot`, { shots: [ownShot(style)] }]),
  ...AREA_STYLES.map((style) => [`a ${style} area`, { zones: [ownZone(style)] }]),
  ['an ally', { allies: [ally] }],
  ['a coin', { pickups: [coin] }],
  ['a barrier', { players: [aPlayer({ barrier: 1 })] }],
  ['a block', { events: [{ type: 'block', player: 0, ...MIDDLE }] }],
  ['a dash through an enemy', { events: [{ type: 'dash_through', player: 0, ...MIDDLE }] }],
];

describe.each(DISPLAYS)('at $columns columns in $glyphs', (display) => {
  test('each friendly thing is drawn, and in a shape of its own', () => {
    const pictures = [['nothing', {}], ...FRIENDLY_THINGS].map(([name, changes]) => [
      name,
      picture(changes, display),
    ]);
    const twins = pictures.filter(
      ([, drawn], i) => pictures.findIndex(([, other]) => other === drawn) !== i,
    );
    expect(twins.map(([name]) => name)).toEqual([]);
  });

  test('each mastery has a shape of its own, even with reduced motion', () => {
    const pictures = AURA_STYLES.map((aura) =>
      picture({ players: [master(aura)] }, display, 'reduced'),
    );
    expect(new Set(pictures).size).toBe(AURA_STYLES.length);
  });

  test.each([
    ['an enemy', { enemies: [anEnemy(MIDDLE)] }],
    ['an enemy shot', { shots: [aShot(MIDDLE)] }],
    ['a fire', { zones: [aZone({ ...MIDDLE, look: 'fire', stage: 'active' })] }],
  ])('nothing friendly covers %s', (_, threat) => {
    const alone = paint(threat, display);
    // A threat's light also blanks the floor's texture around it.
    const cells = changedCells(alone, paint({}, display)).filter(
      (cell) => alone.cells.glyph[cell] !== SPACE,
    );
    expect(cells).not.toEqual([]);
    const masters = AURA_STYLES.map((aura) => [aura, { players: [{ ...master(aura), x: 33 }] }]);
    for (const [name, friend] of [...FRIENDLY_THINGS, ...masters]) {
      const both = { ...friend };
      for (const [list, things] of Object.entries(threat))
        both[list] = [...things, ...(friend[list] ?? [])];
      expect(
        changedCells(paint(both, display), alone).filter((cell) => cells.includes(cell)),
        name,
      ).toEqual([]);
    }
  });
});

test('fire does not hide a warning that is only light', () => {
  const zones = [aZone({ ...MIDDLE, radius: 12 })];
  expect(picture({ zones, shots: [ownShot('flame')] })).toBe(picture({ zones }));
});

test.each(['crescent', 'disc', 'ball', 'flame', 'streak'])(
  'a wider %s shot is drawn wider',
  (style) => {
    const countRows = (radius) => {
      const cells = changedCells(paint({ shots: [ownShot(style, { radius })] }), paint({}));
      return new Set(cells.map((cell) => Math.floor(cell / 80))).size;
    };
    expect(countRows(4)).toBeGreaterThan(countRows(1));
  },
);

test("a school's bonus has no aura", () => {
  expect(picture({ players: [aPlayer({ schools: [school('arcs', 'bonus')] })] })).toBe(picture({}));
});

test('a gladiator wears the mark of each mastery', () => {
  const rows = readRows(paint({ players: [master('star', 'dome')] }));
  const row = rows.findIndex((line) => line.includes('@'));
  const column = rows[row].indexOf('@');
  expect(rows[row - 1].slice(column - 1, column + 2)).toMatch(/^≈.≈$/);
});

test('with reduced motion a mastery stands still', () => {
  for (const aura of AURA_STYLES) {
    const at = (tick) => picture({ tick, players: [master(aura)] }, DISPLAYS[0], 'reduced');
    expect(at(137), aura).toBe(at(100));
  }
});

test('with a mastery, a hundred kills in a tick start no more effects than ten, but a boss still dies', () => {
  const kill = (rank) => ({ type: 'kill', look: 'hound', rank, score: 10, ...MIDDLE });
  const effectsOf = (events) =>
    updateEffects(createEffectState(), aView({ players: [master('star')], events }), LOOKS).list;
  const hundred = Array(100).fill(kill('common'));
  expect(effectsOf(hundred)).toHaveLength(effectsOf(hundred.slice(0, 10)).length);
  expect(effectsOf([...hundred, kill('boss')]).map(({ kind }) => kind)).toContain('corpse');
});

test('huge sizes from a replay or a host are drawn without stalling', () => {
  const shots = SHOT_STYLES.map((style) => ownShot(style, { radius: 1e9, x: 1e9 }));
  const zones = AREA_STYLES.map((style) => ownZone(style, { radius: 1e9, length: 1e9, y: 1e9 }));
  expect(picture({ shots, zones })).toContain('@');
});

test("a replay's copy of the looks keeps every style, and an older copy gains none", () => {
  for (const looks of [LOOKS, TEST_LOOKS])
    expect(LooksSchema['~standard'].validate(looks).value).toEqual(looks);
});

test("with a mastery, the player's effects leave a gap beside an enemy and its shot", () => {
  const zones = [ownZone('strike', { x: 60, radius: 12 })];
  const threats = { enemies: [anEnemy({ x: 57, y: 20 })], shots: [aShot({ x: 63, y: 20 })] };
  expect(picture({ players: [master('star')], zones, ...threats })).toMatch(/▓ =W> ▓+ ● ▓/);
});

test("a mastery's light is dimmed behind an enemy", () => {
  const lit = paint({ players: [master('arcs')] });
  const enemies = [anEnemy({ x: 43, y: 20 })];
  const withEnemy = paint({ players: [master('arcs')], enemies });
  const cell = readRows(withEnemy).join('').indexOf('=W>') + 1;
  expect(colorBrightness(withEnemy.cells.bg[cell])).toBeLessThan(
    colorBrightness(lit.cells.bg[cell]),
  );
});
