import { describe, expect, test } from 'vitest';
import { createCanvas } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import { BOLD } from '../cells/cell-buffer.ts';
import { advanceEffects } from '../effects/advance.ts';
import { createEffects } from '../effects/effects.ts';
import { linesOf } from '../testing/lines.ts';
import {
  aFrame,
  aHud,
  anEnemy,
  aPlayer,
  aShot,
  aView,
  aZone,
  KEYS,
  TEST_LOOKS,
  ZONE_STYLES,
} from '../testing/views.ts';
import { paintArena } from './paint-arena.ts';
import { createStage } from './stage.ts';

/** Plays the Views in turn, and paints the last. */
function paint(
  views,
  {
    columns = 80,
    rows = 24,
    colors = 'none',
    glyphs = 'unicode',
    showing = 'live',
    motion = 'full',
    effects: weight = 'full',
  } = {},
) {
  const canvas = createCanvas(columns, rows, { colors, glyphs });
  const effects = views.reduce(
    (before, view) => advanceEffects(before, view, TEST_LOOKS),
    createEffects(),
  );
  paintArena(
    createStage(canvas, TEST_LOOKS, { motion, effects: weight }),
    aFrame(views.at(-1), showing).arena,
    effects,
    KEYS,
  );
  return canvas;
}
const screen = (view, display?) => linesOf(paint([view], display));
const floorOf = (lines) =>
  lines
    .slice(2, 22)
    .map((line) => line.slice(1, -1))
    .join('\n');
const kill = (x, y) => ({ type: 'kill', look: 'hound', rank: 'common', score: 600, x, y });

test('a fight in ASCII, without colour', () => {
  const view = aView({
    hud: aHud({
      message: 'Press {dash} to dash',
      champion: { name: 'The Duelist', health: 0.75, phaseMarks: [0.5] },
    }),
    enemies: [anEnemy({ y: 11, facing: 0.5, pose: 'windup' })],
    zones: [aZone({ look: 'lane', x: 50, y: 11, facing: 0.5, length: 20, radius: 1.5 }), aZone()],
    shots: [aShot()],
    pickups: [{ id: 5, look: 'heart', x: 8, y: 32, expiring: true }],
  });
  expect(`\n${screen(view, { glyphs: 'ascii' }).join('\n')}\n`).toMatchInlineSnapshot(`
    "
     WAVE 3  Act I - The Sand                       FAVOUR x1 ###---  SCORE  12,450
    +| THE DUELIST ===============================+===============--------------- |+
    |                                                                              |
    |                                                                              |
    |                                                                              |
    |                                                                              |
    |                              :::::::::::::::::::::                           |
    |                                 <  <  <  <  <  <<W=                          |
    |                              :::::::::::::::::::::                           |
    |                                                                              |
    |                                                                              |
    |                                                                              |
    |                   (@)                                                        |
    |                                                         ::::::               |
    |                                                       ::  ::  ::             |
    |                                                       : ::  :: :             |
    |                                                       : ::  :: :             |
    |                                        O              ::  ::  ::             |
    |       [+]                                               ::::::               |
    |                                                                              |
    |                                                                              |
    |                                                                              |
    +---o---o---o---o---o---o---o---o---o---o---o---o---o---o---o---o---o---o---o--+
     ****.   K  DASH ####  [J] LANCE ##---                          Press K to dash
    "
  `);
});

describe('what covers what', () => {
  test('the gladiator covers a shot, a shot an enemy, and an enemy a hazard', () => {
    const here = { x: 40, y: 21 };
    const glyphHere = (things) => screen(aView({ players: [], ...things }))[12][41];
    const zones = [aZone({ ...here, stage: 'active' })];
    const enemies = [anEnemy(here)];
    const shots = [aShot(here)];
    expect(glyphHere({ zones })).toBe('▓');
    expect(glyphHere({ zones, enemies })).toBe('W');
    expect(glyphHere({ zones, enemies, shots })).toBe('●');
    expect(glyphHere({ zones, enemies, shots, players: [aPlayer(here)] })).toBe('@');
  });

  test("no banner, score, spark or beam of the player's hides any part of a threat", () => {
    const threats = {
      players: [],
      enemies: [anEnemy({ x: 38, y: 5 })],
      shots: [aShot({ x: 42, y: 7 })],
      zones: [aZone({ x: 40, y: 9 })],
    };
    const beam = aZone({ look: 'beam', x: 0, y: 7, length: 78, stage: 'active', hostile: false });
    const busy = aView({
      ...threats,
      zones: [...threats.zones, beam],
      hud: aHud({ banner: { title: 'Wave 3', detail: 'Here they come', kind: 'wave' } }),
      events: [kill(40, 7), kill(42, 9)],
    });
    const bare = floorOf(screen(aView(threats)));
    const decorated = floorOf(screen(busy));
    expect(decorated).not.toBe(bare);
    expect(bare.replace(/\S/g, (_, index) => decorated[index])).toBe(bare);
  });
});

describe('the gladiator', () => {
  test.each(['standing', 'dashing', 'safe', 'fallen'])(
    'is the one @ while %s, even in a corner and through a shake',
    (stance) => {
      const views = [];
      for (let tick = 0; tick < 8; tick++) {
        const players = [
          aPlayer({ stance, x: 0, y: 40 }),
          aPlayer({ stance, x: 0, y: 40 }),
          aPlayer(),
        ];
        views.push(
          aView({ tick, players, events: [{ type: 'hurt', player: 0, source: 2, x: 0, y: 40 }] }),
        );
        for (const size of [{}, { columns: 160, rows: 48 }]) {
          expect(linesOf(paint(views, size)).join('').match(/@/g)).toHaveLength(1);
        }
      }
    },
  );

  test('sees an ally as a number', () => {
    expect(screen(aView({ players: [aPlayer(), aPlayer({ x: 26 })] }))[12]).toContain('(@)   (2)');
  });
});

test.each(ZONE_STYLES)(
  'a %s zone shows without colour, both as a warning and when active',
  (look) => {
    for (const stage of ['warning', 'active']) {
      const view = aView({
        players: [],
        zones: [aZone({ look, stage, x: 30, length: 10, radius: 2 })],
      });
      expect(floorOf(screen(view, { glyphs: 'ascii' })).match(/\S/g).length).toBeGreaterThan(8);
    }
  },
);

test('an enemy with no look is still shown', () => {
  expect(floorOf(screen(aView({ enemies: [anEnemy({ look: 'stranger' })] })))).toContain('?');
});

describe('effects', () => {
  const killed = aView({ events: [kill(50, 20)] });
  const after = (...ticks) =>
    floorOf(linesOf(paint([killed, ...ticks.map((tick) => aView({ tick }))])));

  test("a kill's score lingers, and then all of it is gone", () => {
    expect(after(110)).toContain('+600');
    expect(after(110, 120)).toBe(floorOf(screen(aView())));
  });

  test('going back in time clears them', () => {
    expect(after(101, 100)).not.toContain('+600');
  });
});

describe('the HUD', () => {
  test('the crowd sits at ×1, stands at ×3 and cheers at ×6', () => {
    const crowd = (favour) => screen(aView({ hud: aHud({ favour }) }))[22];
    expect(crowd(1)).not.toMatch(/[\\/]/);
    expect(crowd(3)).toMatch(/[\\/]/);
    expect(crowd(3)).not.toContain('\\o/');
    expect(crowd(6)).toContain('\\o/');
  });

  test('a long message moves to the wall, whole', () => {
    const message = 'Dash through a shot to parry it, and the crowd will love you';
    expect(screen(aView({ hud: aHud({ message }) }))[22]).toContain(message);
  });

  test('spare width lists the build', () => {
    const view = aView({ players: [aPlayer({ build: [{ name: 'Split Shot', count: 2 }] })] });
    expect(screen(view, { columns: 110 }).join('\n')).toContain('Split Shot ×2');
  });

  test.each(['truecolor', '256', '16'])(
    'dimmed in %s, a key stands out from its ground',
    (colors) => {
      const canvas = paint([aView()], { colors, showing: 'dimmed' });
      const cell = 23 * 80 + linesOf(canvas)[23].indexOf('K');
      expect(canvas.paint.bg[cell]).toBe(THEME.void);
      expect(canvas.toCells().fg[cell]).not.toBe(canvas.toCells().bg[cell]);
    },
  );

  test("a champion's banner is clear of its entrance", () => {
    const banner = { title: 'Hound', detail: 'Dash across its lane', kind: 'champion' };
    const enemies = [2, 4, 6, 8, 10].map((y) => anEnemy({ x: 39, y }));
    expect(floorOf(screen(aView({ hud: aHud({ banner }), enemies })))).toContain(banner.detail);
  });

  test('a backdrop has none, and nothing bold', () => {
    const canvas = paint([aView()], { showing: 'backdrop' });
    expect(linesOf(canvas).join('')).not.toMatch(/WAVE|DASH/);
    expect(canvas.toCells().glyph.some((glyph) => glyph & BOLD)).toBe(false);
  });
});
