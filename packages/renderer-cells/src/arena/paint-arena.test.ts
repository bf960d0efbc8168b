import { createEffectState, updateEffects } from '@void-gladiator/renderer-pixels';
import { describe, expect, test } from 'vitest';
import { createCellCanvas } from '../canvas/canvas.ts';
import { BOLD } from '../canvas/rgb-cells.ts';
import { THEME } from '../canvas/theme.ts';
import { readTrimmedRows } from '../testing/read-canvas.ts';
import {
  aFrame,
  aHud,
  anEnemy,
  aPlayer,
  aShot,
  aView,
  aZone,
  TEST_KEY_LABELS,
  TEST_LOOKS,
  ZONE_STYLES,
} from '../testing/views.ts';
import { paintArena } from './paint-arena.ts';
import { createArenaPaintContext } from './paint-context.ts';

/** Runs the effects through the Views in order, and paints the last View. */
function paint(
  views,
  {
    columns = 80,
    rows = 24,
    colors = 'none',
    glyphs = 'unicode',
    showing = 'live',
    motion = 'full',
    effects: effectsSetting = 'full',
    looks = TEST_LOOKS,
  } = {},
) {
  const canvas = createCellCanvas(columns, rows, { colors, glyphs });
  const effects = views.reduce(
    (before, view) => updateEffects(before, view, looks),
    createEffectState(),
  );
  paintArena(
    createArenaPaintContext(canvas, looks, { motion, effects: effectsSetting }),
    aFrame(views.at(-1), showing).arena,
    effects,
    TEST_KEY_LABELS,
  );
  return canvas;
}
const screen = (view, display?) => readTrimmedRows(paint([view], display));
const floorText = (lines) =>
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

describe('layers', () => {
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
    const bare = floorText(screen(aView(threats)));
    const decorated = floorText(screen(busy));
    expect(decorated).not.toBe(bare);
    expect(bare.replace(/\S/g, (_, index) => decorated[index])).toBe(bare);
  });
});

describe('the gladiator', () => {
  test.each(['standing', 'dashing', 'safe', 'fallen'])(
    'is drawn as exactly one @ while %s, even in a corner and through a shake',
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
          expect(readTrimmedRows(paint(views, size)).join('').match(/@/g)).toHaveLength(1);
        }
      }
    },
  );

  test('sees an ally drawn as a number', () => {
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
      expect(floorText(screen(view, { glyphs: 'ascii' })).match(/\S/g).length).toBeGreaterThan(8);
    }
  },
);

test("a floor's pattern repeats, stands still in a shake, and is left out with 16 colours", () => {
  const pattern = { unicode: ['~   '], ascii: ['_   '] };
  const looks = { ...TEST_LOOKS, floors: { sand: { ground: 1, grain: 2, wall: 3, pattern } } };
  const events = [{ type: 'hurt', player: 0, source: 2, x: 20, y: 20 }];
  const topRow = (view, colors) => screen(view, { colors, looks })[2];
  expect(topRow(aView(), 'truecolor')).toMatch(/^│(~ {3}){19}~ │$/);
  expect(topRow(aView({ tick: 102, events }), 'truecolor')).toBe(topRow(aView(), 'truecolor'));
  expect(topRow(aView(), '16')).not.toContain('~');
});

test("a champion has its own colour and marks, but with 16 colours it is all in its marks' colour", () => {
  const tyrant = { ...TEST_LOOKS.actors.hound, color: 0xb07a4e, core: 'W', markColor: 0xee66ff };
  const looks = { ...TEST_LOOKS, actors: { tyrant } };
  const view = aView({ players: [], enemies: [anEnemy({ look: 'tyrant', rank: 'boss' })] });
  const bodyAndMark = (colors) => {
    const cell = 7 * 80 + screen(view, { looks })[7].indexOf('=W>');
    return [...paint([view], { colors, looks }).cells.fg.subarray(cell, cell + 2)];
  };
  expect(bodyAndMark('truecolor')).toEqual([tyrant.color, tyrant.markColor]);
  expect(bodyAndMark('16')).toEqual([tyrant.markColor, THEME.strong]);
});

test.each([0, 20])('in a large window, an enemy that winds up at y = %i has a mark', (y) => {
  const text = (pose) =>
    screen(aView({ enemies: [anEnemy({ y, pose })] }), { columns: 160, rows: 48 }).join();
  expect(text('windup')).toContain('!');
  expect(text('normal')).not.toContain('!');
});

test('an enemy with no look is still shown', () => {
  expect(floorText(screen(aView({ enemies: [anEnemy({ look: 'stranger' })] })))).toContain('?');
});

describe('effects', () => {
  const killed = aView({ events: [kill(50, 20)] });
  const after = (...ticks) =>
    floorText(readTrimmedRows(paint([killed, ...ticks.map((tick) => aView({ tick }))])));

  test("a kill's score lingers, and then all of it is gone", () => {
    expect(after(110)).toContain('+600');
    expect(after(110, 120)).toBe(floorText(screen(aView())));
  });

  test('labels that do not merge are never painted over or against each other', () => {
    const bonus = (label, x) => ({ type: 'bonus', label, score: 0, x, y: 20 });
    const events = [bonus('Flawless', 50), bonus('Swift', 52), bonus('Daring', 57), kill(47, 20)];
    const words = floorText(screen(aView({ players: [], events }))).match(/[+\w]+/g);
    expect(words.sort()).toEqual(['+600', 'Daring', 'Flawless', 'Swift']);
  });

  test('seeking backwards clears effects', () => {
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

  test("a wide window lists the player's upgrades", () => {
    const view = aView({ players: [aPlayer({ build: [{ name: 'Split Shot', count: 2 }] })] });
    expect(screen(view, { columns: 110 }).join('\n')).toContain('Split Shot ×2');
  });

  test.each(['truecolor', '256', '16'])(
    'dimmed in %s, a key label differs from its background',
    (colors) => {
      const canvas = paint([aView()], { colors, showing: 'dimmed' });
      const cell = 23 * 80 + readTrimmedRows(canvas)[23].indexOf('K');
      expect(canvas.cells.bg[cell]).toBe(THEME.void);
      expect(canvas.cells.fg[cell]).not.toBe(canvas.cells.bg[cell]);
    },
  );

  test("a champion's banner is not covered by the entering champion", () => {
    const banner = { title: 'Hound', detail: 'Dash across its lane', kind: 'champion' };
    const enemies = [2, 4, 6, 8, 10].map((y) => anEnemy({ x: 39, y }));
    expect(screen(aView({ hud: aHud({ banner }), enemies }))[1]).toContain(banner.detail);
  });

  test('no enemy or shot covers the banner of a defeat', () => {
    const banner = { title: 'You fall', detail: 'Slain by a Mite', kind: 'defeat' };
    const spots = [8, 9, 10, 11].map((y) => ({ x: 39, y }));
    const enemies = spots.map((spot) => anEnemy(spot));
    const shots = spots.map(({ x, y }) => aShot({ x: x - 4, y, hostile: true }));
    const shown = floorText(screen(aView({ hud: aHud({ banner }), enemies, shots })));
    expect(shown).toContain('Y O U   F A L L');
    expect(shown).toContain(banner.detail);
  });

  test("the title's backdrop has no HUD and no bold text", () => {
    const canvas = paint([aView()], { showing: 'backdrop' });
    expect(readTrimmedRows(canvas).join('')).not.toMatch(/WAVE|DASH/);
    expect(canvas.cells.glyph.some((glyph) => glyph & BOLD)).toBe(false);
  });
});

describe('without colour', () => {
  const empty = { players: [] };
  const enemyRow = (enemies) => screen(aView({ enemies }))[7];

  test('a shield stands on the side that its bearer faces', () => {
    const bearer = (facing) => enemyRow([anEnemy({ x: 50.5, y: 11, shielded: true, facing })]);
    expect(bearer(0)).toMatch(/ =W>█ /);
    expect(bearer(0.5)).toMatch(/ █<W= /);
  });

  test('a stunned boss is labelled, and a stunned common enemy is not', () => {
    const textWith = (rank) =>
      screen(aView({ enemies: [anEnemy({ rank, pose: 'stunned' })] })).join('');
    expect(textWith('boss')).toContain('STUNNED');
    expect(textWith('common')).not.toContain('STUNNED');
  });

  test('a pull has arrows that point to its centre', () => {
    const zones = [
      aZone({ look: 'pull', x: 39, y: 20, length: 0, radius: 44, slows: true, pull: 0.3 }),
    ];
    const row = screen(aView({ zones })).find((line) => line.includes('›'));
    expect(row.lastIndexOf('›')).toBeLessThan(40);
    expect(row.indexOf('‹')).toBeGreaterThan(40);
  });

  test('a warded enemy has bars beside it and a line to its warder', () => {
    const enemies = [anEnemy({ id: 0, x: 30 }), anEnemy({ wardedBy: 0 })];
    expect(enemyRow(enemies)).toMatch(/=W>[⠁-⣿]+║=W>║/);
  });

  test('a body segment never hides its head', () => {
    const enemies = [anEnemy(), anEnemy({ id: 3, look: 'stranger', partOf: 2 })];
    expect(floorText(screen(aView({ enemies })))).toContain('=W>');
  });

  test('a pillar and a vent differ', () => {
    const glyphsOf = (kind) =>
      new Set(
        floorText(screen(aView({ ...empty, fixtures: [{ kind, x: 40, y: 20, radius: 3 }] }))).match(
          /\S/g,
        ),
      );
    expect(glyphsOf('pillar')).toEqual(new Set('╫'));
    expect(glyphsOf('vent')).toEqual(new Set('≡'));
  });

  test("a beam's warning points the way that it will turn", () => {
    const warning = (spin) =>
      floorText(
        screen(
          aView({ zones: [aZone({ look: 'beam', x: 10, y: 10, length: 60, radius: 1, spin })] }),
        ),
      );
    expect(warning(0.01)).toContain('↓');
    expect(warning(-0.01)).toContain('↑');
    expect(warning(0)).not.toMatch(/[↓↑]/);
  });

  test('a web hides no part of a hazard', () => {
    const fire = aZone({ look: 'fire', stage: 'active' });
    const web = aZone({ look: 'web', stage: 'active', slows: true });
    const bare = floorText(screen(aView({ zones: [fire] })));
    const webbed = floorText(screen(aView({ zones: [fire, web] })));
    expect(bare.replace(/\S/g, (_, index) => webbed[index])).toBe(bare);
  });

  test('being slowed, slow motion, edicts and the countdown all show', () => {
    const hud = aHud({ edicts: ['WALLS BURN', 'NIGHT FALLS'], secondsLeft: 65 });
    const text = screen(aView({ hud, stilled: true, players: [aPlayer({ slowed: true })] })).join();
    for (const sign of ['slowed', '╔═', 'WALLS BURN · NIGHT FALLS', '1:05'])
      expect(text).toContain(sign);
  });

  test('a new edict can be read while the whole floor burns', () => {
    const hud = aHud({ banner: { title: 'WALLS BURN', detail: '', kind: 'decree' } });
    const zones = [aZone({ look: 'fire', stage: 'active', radius: 80 })];
    expect(screen(aView({ hud, zones })).join()).toMatch(/WALLS +BURN/);
  });
});

test.each(['truecolor', 'none'])('darkness hides no threat or warning in %s', (colors) => {
  const threats = { enemies: [anEnemy()], shots: [aShot()], zones: [aZone()] };
  const lit = floorText(screen(aView(threats), { colors }));
  const bare = lit.replaceAll('·', ' ');
  const dark = floorText(screen(aView({ ...threats, sight: 8 }), { colors }));
  expect(dark).not.toBe(lit);
  expect(bare.replace(/\S/g, (_, index) => dark[index])).toBe(bare);
});

test('with reduced motion a hit causes no shake, flash or blink', () => {
  const players = [aPlayer({ stance: 'safe', health: 1, special: 1 })];
  const hurt = { type: 'hurt', player: 0, source: 2, x: 20, y: 20 };
  const differentFrames = (motion) => {
    const views = [];
    const frames = Array.from({ length: 13 }, (_, tick) => {
      views.push(aView({ tick, players, events: tick === 0 ? [hurt] : [] }));
      const canvas = paint(views, { colors: 'truecolor', motion });
      return [
        readTrimmedRows(canvas)[12].indexOf('(@)'),
        canvas.cells.fg[80],
        ...canvas.cells.bg,
      ].join();
    });
    return new Set(frames).size;
  };
  expect(differentFrames('full')).toBeGreaterThan(3);
  expect(differentFrames('reduced')).toBe(1);
});

test('a banner names the keys that its text mentions', () => {
  const banner = { kind: 'enemy', title: 'Dash', detail: 'Press {dash}, then {stop}.' };
  expect(screen(aView({ hud: aHud({ banner }) }))[1]).toContain('Press K, then X.');
});

test("without colour, an enemy's web differs from the player's net", () => {
  const mesh = (hostile) =>
    floorText(screen(aView({ zones: [aZone({ look: 'web', stage: 'active', hostile })] })));
  expect(mesh(true)).not.toBe(mesh(false));
});
