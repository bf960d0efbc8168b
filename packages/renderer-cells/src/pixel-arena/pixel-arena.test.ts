import { OUTLINE_COLOR } from '@void-gladiator/renderer-pixels';
import { describe, expect, test } from 'vitest';
import { codePointAt } from '../canvas/rgb-cells.ts';
import { createCellRenderer } from '../cell-renderer.ts';
import {
  aDisplay,
  aFrame,
  anEnemy,
  aPlayer,
  aShot,
  aView,
  aZone,
  TEST_LOOKS,
} from '../testing/views.ts';
import { choosesPixels } from './chooses-pixels.ts';
import { UPPER_HALF_BLOCK } from './half-blocks.ts';

const COLORS = {
  armour: 0x55e8ff,
  idle: 0x010101,
  move: 0x020202,
  windup: 0x030303,
  strike: 0x040404,
  nose: 0x050505,
};
const AMBER = TEST_LOOKS.shots.orb.color;
const HEART = 0xff7d9e;
const square = (key, size) => [Array.from({ length: size }, () => key.repeat(size))];
const hound = (key) => [[`${key}${key}n`, `${key}${key}${key}`, `${key}${key}${key}`]];
const ART = {
  actors: {
    hero: {
      palette: { B: COLORS.armour },
      animations: {
        idle: square('B', 9),
        move: square('B', 9),
        windup: square('B', 9),
        strike: square('B', 9),
      },
      turns: true,
      color: COLORS.armour,
      armour: 'ABC',
    },
    hound: {
      palette: {
        i: COLORS.idle,
        m: COLORS.move,
        w: COLORS.windup,
        s: COLORS.strike,
        n: COLORS.nose,
      },
      animations: { idle: hound('i'), move: hound('m'), windup: hound('w'), strike: hound('s') },
      turns: true,
      color: 0xe8d8d0,
    },
  },
  shots: {},
  pickups: {},
  places: {},
  emblems: {},
  weapons: {},
};
const LARGE = aDisplay({ columns: 160, rows: 48, graphics: 'auto' });

/** Plays the Views, a tick apart, and reads the last picture back. `find` leaves out the HUD's lines. */
function show(views, { display = LARGE, frame = {} } = {}) {
  const renderer = createCellRenderer(TEST_LOOKS, ART);
  views.forEach((view, tick) =>
    renderer.advance({
      screen: null,
      arena: { ...aFrame(aView({ tick, ...view })).arena, ...frame },
    }),
  );
  const cells = renderer.paint(display);
  const pixels = [];
  const rows = Array.from({ length: cells.rows }, () => '');
  cells.bg.forEach((bg, cell) => {
    const [x, row] = [cell % cells.columns, Math.floor(cell / cells.columns)];
    const glyph = codePointAt(cells, cell);
    rows[row] += String.fromCodePoint(glyph);
    pixels.push(
      { x, y: 2 * row, color: glyph === UPPER_HALF_BLOCK ? cells.fg[cell] : bg },
      { x, y: 2 * row + 1, color: bg },
    );
  });
  const find = (color) =>
    pixels.slice(2 * cells.columns, -2 * cells.columns).filter((pixel) => pixel.color === color);
  const row = rows.findIndex((line) => line.includes('@'));
  return {
    renderer,
    pixels,
    find,
    text: rows.join('\n'),
    mark: { column: rows[row]?.indexOf('@'), row },
  };
}

const span = (pixels, axis) => {
  const values = pixels.map((pixel) => pixel[axis]);
  return {
    middle: (Math.min(...values) + Math.max(...values)) / 2,
    size: Math.max(...values) - Math.min(...values) + 1,
  };
};
const repeat = (count, view) => Array.from({ length: count }, () => view);

describe('the Graphics setting', () => {
  test.for([
    [{ columns: 140, rows: 40 }, true],
    [{ columns: 120, rows: 40 }, false],
    [{ rows: 30 }, false],
    [{ colors: '256' }, false],
    [{ glyphs: 'ascii' }, false],
    [{ effects: 'light' }, false],
    [{ motion: 'reduced' }, true],
    [{ graphics: 'glyphs' }, false],
    [{ graphics: 'pixels', columns: 80, rows: 24, colors: '256', effects: 'light' }, true],
    [{ graphics: 'pixels', colors: '16' }, false],
    [{ graphics: 'pixels', glyphs: 'ascii' }, false],
  ])('with %j, pixels are %s', ([changes, expected]) => {
    expect(choosesPixels({ ...LARGE, ...changes })).toBe(expected);
  });
});

describe('a gladiator', () => {
  test.for([
    [140, 40],
    [160, 48],
    [200, 55],
    [340, 100],
  ])(
    'has the @ at their centre at %i×%i, which is where the mouse finds them',
    ([columns, rows]) => {
      for (let step = 0; step < 8; step++) {
        const player = aPlayer({ x: 30 + step * 0.37, y: 17 + step * 0.29 });
        const { find, mark, renderer } = show([{ players: [player] }], {
          display: { ...LARGE, columns, rows },
        });
        const body = find(COLORS.armour);
        expect(Math.abs(span(body, 'x').middle - mark.column)).toBeLessThanOrEqual(0.5);
        expect(Math.abs(span(body, 'y').middle - (2 * mark.row + 0.5))).toBeLessThanOrEqual(1);
        expect(span(body, 'x').size % 9).toBe(0);
        const point = renderer.arenaPointAt(mark.column, mark.row);
        expect(Math.hypot(point.x - player.x, point.y - player.y)).toBeLessThan(0.8);
      }
    },
  );

  test('keeps their whole body while they are safe after a hit, even in fire', () => {
    const zones = [aZone({ look: 'fire', stage: 'active', x: 20, y: 20 })];
    const whole = show([{}]).find(COLORS.armour).length;
    for (let ticks = 1; ticks <= 12; ticks++) {
      const { find } = show(repeat(ticks, { players: [aPlayer({ stance: 'safe' })], zones }));
      expect(find(COLORS.armour)).toHaveLength(whole);
    }
  });

  test('never hides a shot that passes close to their centre', () => {
    expect(show([{ shots: [aShot({ x: 21.5, y: 20 })] }]).find(AMBER).length).toBeGreaterThan(0);
  });

  test('shows their hearts for a moment after a hit, and their last heart always', () => {
    const hurt = { events: [{ type: 'hurt', player: 0, source: 2, x: 20, y: 20 }] };
    const pixelsInHeart = 6;
    expect(show([{}]).find(HEART)).toEqual([]);
    expect(show([hurt, ...repeat(30, {})]).find(HEART)).toHaveLength(4 * pixelsInHeart);
    expect(show([hurt, ...repeat(60, {})]).find(HEART)).toEqual([]);
    expect(show([{ players: [aPlayer({ health: 1 })] }]).find(HEART).length).toBeGreaterThan(
      pixelsInHeart,
    );
  });

  test('wears their trim, and a partner has a number and another colour', () => {
    expect(
      show([{}], { frame: { trim: [0xfff06a, 0xfff06a] } }).find(0xfff06a).length,
    ).toBeGreaterThan(70);
    const { text, find } = show([{ players: [aPlayer(), aPlayer({ id: 9, x: 50, name: 'a' })] }]);
    expect(text.match(/@/g)).toHaveLength(1);
    expect(text.split('\n').slice(3, -3).join('')).toContain('2');
    expect(span(find(COLORS.armour), 'x').size).toBe(9);
  });
});

describe('an enemy', () => {
  test.for([
    ['idle', [anEnemy(), anEnemy()]],
    ['move', [anEnemy(), anEnemy({ x: 50.5 })]],
    ['windup', [anEnemy({ pose: 'windup' })]],
    ['strike', [anEnemy({ pose: 'strike' })]],
  ])('shows its %s frame, in its own colours and outline', ([animation, steps]) => {
    const views = steps.map((enemy) => ({ players: [], enemies: [enemy] }));
    const { find } = show(views);
    expect(find(COLORS[animation])).toHaveLength(8);
    expect(find(OUTLINE_COLOR)).toHaveLength(12);
  });

  test('turns to face left', () => {
    const noseSide = (facing) => {
      const { find } = show([{ enemies: [anEnemy({ facing })] }]);
      return find(COLORS.nose)[0].x - span(find(COLORS.idle), 'x').middle;
    };
    expect([noseSide(0), noseSide(0.5)]).toEqual([1, -1]);
  });

  test('with no sprite, as in a replay of another release, is a disc of its radius and colour', () => {
    const { find } = show([{ enemies: [anEnemy({ look: 'tyrant', radius: 3 })] }]);
    expect(span(find(TEST_LOOKS.actors.tyrant.color), 'x').size).toBe(12);
  });

  test('whose look is unknown is still drawn, and so are its shots', () => {
    const look = 'unknown';
    const view = {
      floor: look,
      enemies: [anEnemy({ look })],
      shots: [aShot({ look })],
      zones: [aZone({ look })],
      pickups: [{ id: 7, look, x: 9, y: 9 }],
      markers: [{ id: 8, look, x: 9, y: 30, progress: 0.5 }],
    };
    const { find } = show([view]);
    expect(find(0xffffff).length).toBeGreaterThan(10);
    expect(find(AMBER).length).toBeGreaterThan(0);
  });
});

test.for(['constructor', '__proto__', 'toString'])(
  'a look called %s is drawn like any other unknown one',
  (name) => {
    const viewOf = (look) => ({
      floor: look,
      enemies: [anEnemy({ look })],
      shots: [aShot({ look }), aShot({ id: 5, look, y: 5, hostile: false })],
      zones: [aZone({ look }), aZone({ id: 6, look, x: 30, hostile: false })],
      pickups: [{ id: 7, look, x: 9, y: 9 }],
      markers: [{ id: 8, look, x: 9, y: 30, progress: 0.5 }],
      events: [{ type: 'kill', look, rank: 'boss', score: 0, x: 60, y: 10 }],
    });
    expect(show([viewOf(name)]).pixels).toEqual(show([viewOf('unknown')]).pixels);
  },
);

test('a shake moves the actors and not the floor, and not at all with reduced motion', () => {
  const impact = { type: 'impact', radius: 5, x: 70, y: 35 };
  const views = (events) => [{ enemies: [anEnemy()], events }];
  const houndX = ({ find }) => span(find(COLORS.idle), 'x').middle;
  const lowerLeft = ({ pixels }) => pixels.filter(({ x, y }) => x < 100 && y > 72);
  const [still, shaken] = [show(views([])), show(views([impact]))];
  expect(houndX(shaken)).toBe(houndX(still) + 1);
  expect(lowerLeft(shaken)).toEqual(lowerLeft(still));
  expect(houndX(show(views([impact]), { display: { ...LARGE, motion: 'reduced' } }))).toBe(
    houndX(still),
  );
});

test.for([{ palette: 'colorblind' }, { graphics: 'pixels', colors: '256' }])(
  'with %j the floor is grey, and a warning on it is red',
  (changes) => {
    const { pixels } = show([{ players: [], zones: [aZone()] }], {
      display: { ...LARGE, ...changes },
    });
    const colored = pixels.filter(
      ({ y, color }) => y > 2 && y < 94 && color !== (color & 0xff) * 0x010101,
    );
    expect(span(colored, 'x').size).toBe(20);
    expect(colored.every(({ color }) => color >> 16 > 1.5 * (color & 0xff))).toBe(true);
  },
);

describe('a score label', () => {
  const kill = (x, score) => ({ type: 'kill', look: 'hound', rank: 'common', score, x, y: 30 });

  test('merges with those near it, and not with those far away', () => {
    const { text } = show([{ events: [kill(50, 100), kill(10, 7)] }, { events: [kill(53, 20)] }]);
    expect(text.match(/\+\d+/g).sort()).toEqual(['+120', '+7']);
  });

  test('is left out where it would cover a warning', () => {
    expect(show([{ events: [kill(60, 100)], zones: [aZone()] }]).text).not.toContain('+100');
  });
});
