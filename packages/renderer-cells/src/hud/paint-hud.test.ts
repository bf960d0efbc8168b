import { createEffectState } from '@void-gladiator/renderer-pixels';
import { describe, expect, test } from 'vitest';
import { createCellCanvas } from '../canvas/canvas.ts';
import { readRows } from '../testing/read-canvas.ts';
import { aFrame, aHud, aPlayer, aView, TEST_KEY_LABELS, TEST_LOOKS } from '../testing/views.ts';
import { paintHud } from './paint-hud.ts';

const PICTURE_COLOR = 0x654321;
const SMALL = { columns: 80, rows: 24 };
const LARGE = { columns: 140, rows: 40 };
const champion = { name: 'The Colossus', health: 0.5, phaseMarks: [] };
const school = (name, count, nextAt) => ({ id: name, name, count, tier: 'none', nextAt });

/** Paints the HUD over a picture of half blocks that fills all but the first and last rows. */
function paint(
  { columns, rows },
  hud,
  players = [aPlayer()],
  keys = TEST_KEY_LABELS,
  timelineHintColumns = undefined,
) {
  const canvas = createCellCanvas(columns, rows, { colors: 'truecolor', glyphs: 'unicode' });
  const picture = { column: 0, row: 1, width: columns, height: rows - 2 };
  canvas.fill(picture, '▀', { fg: PICTURE_COLOR, bg: PICTURE_COLOR });
  const floor = { column: 1, row: 2, width: columns - 2, height: rows - 4 };
  const context = { canvas, looks: TEST_LOOKS, floor, sidebar: null, tick: 0, timelineHintColumns };
  const { arena } = aFrame(aView({ hud: aHud(hud), players }));
  paintHud({ ...context, motion: 'full', effects: 'full' }, arena, createEffectState(), keys);
  return canvas;
}
const screen = (size, hud, players?, keys?) => readRows(paint(size, hud, players, keys));
const isPicture = (row) => /^▀+$/.test(row);

describe.each([SMALL, LARGE])('at $columns columns', (size) => {
  const detail = 'It sets the walls alight, then cuts across. Hold the middle.';

  test.each(['wave', 'cleared', 'enemy', 'champion'])(
    "a %s banner is whole, and hides neither the floor, the gauges nor a boss's bar",
    (kind) => {
      const rows = screen(size, { banner: { kind, title: 'The Charioteer', detail }, champion });
      expect(rows[1].replaceAll(' ', '')).toContain('THECHARIOTEER');
      expect(rows[1]).toContain(detail);
      expect(rows.slice(2, -1).every(isPicture)).toBe(true);
      expect(rows[0]).toMatch(/━{8}─{8}/);
      expect(rows.at(-1)).toMatch(/♥♥♥♥♡.+DASH.+LANCE/);
    },
  );

  test('text on a wall has a background of its own', () => {
    const banner = { kind: 'enemy', title: 'Hound', detail };
    for (const hud of [
      { banner, message: detail + detail },
      { champion, edicts: ['LEGS TIRE'] },
    ]) {
      const canvas = paint(size, hud);
      const onPicture = [...readRows(canvas).join('')].filter(
        (_, cell) => canvas.cells.bg[cell] === PICTURE_COLOR,
      );
      expect(new Set(onPicture)).toEqual(new Set('▀'));
    }
  });

  test.each(['victory', 'defeat'])("a %s never lies on the gladiator's row", (kind) => {
    for (let y = 0; y < 40; y++) {
      const rows = screen(size, { banner: { kind, title: 'End', detail } }, [aPlayer({ y })]);
      const row = 2 + Math.floor((y / 40) * (size.rows - 4));
      expect(rows.join()).toContain(detail);
      expect(rows.slice(row - 1, row + 2).every(isPicture), `at y = ${y}`).toBe(true);
    }
  });

  test('no name, message or key puts an @ in the HUD', () => {
    const players = [aPlayer({ name: 'me@home' }), aPlayer({ name: '@bo' })];
    const hud = { message: '@bo left', banner: { kind: 'enemy', title: 'Go', detail: '{dash}' } };
    const text = screen(size, hud, players, { ...TEST_KEY_LABELS, dash: '@', special: '@' }).join();
    expect(text).toContain('me(at)home');
    expect(text).not.toContain('@');
  });
});

test('a detail that is too long to lie beside its title goes on the bottom wall', () => {
  const detail = 'Move, then stop. If you slide on, press Backspace or tap the opposite key.';
  const rows = screen(SMALL, { banner: { kind: 'enemy', title: 'Stop', detail } });
  expect(rows[1]).toContain('STOP');
  expect(rows[22]).toContain(detail);
});

describe('a wide HUD', () => {
  const players = [aPlayer({ schools: [school('Storm', 4, 9), school('Blade', 1, 3)] })];

  test('keeps the boss, schools, edicts and a short message off the walls', () => {
    const hud = { champion, edicts: ['WALLS BURN'], message: 'Parried · +Favour' };
    const rows = screen(LARGE, hud, players);
    expect(rows[0]).toMatch(/The Sand +THE COLOSSUS ━+─+ +FAVOUR/);
    expect(rows[39]).toMatch(/LANCE.+Parried · \+Favour +WALLS BURN +STORM ●●●●○○○○○ +BLADE ●○○/);
    expect(rows.slice(1, -1).every(isPicture)).toBe(true);
  });

  test("leaves the end of the bottom line to a replay's hints", () => {
    expect(readRows(paint(LARGE, {}, players, TEST_KEY_LABELS, 36))[39]).not.toContain('BLADE');
  });

  test('names the largest schools first when they do not all fit', () => {
    const schools = ['Wind', 'Flame', 'Beast', 'Storm', 'Blade'].map((name, index) =>
      school(name, 4 + index, 9),
    );
    const line = screen(LARGE, {}, [aPlayer({ schools })])[39];
    expect(line).toMatch(/4\/9 .*BLADE ●{8}○/);
  });
});
