// What a terminal shows of a race: the ghost's figure, and the gap in the HUD.
import { describe, expect, test } from 'vitest';
import { THEME } from './canvas/theme.ts';
import { createCellRenderer } from './cell-renderer.ts';
import { readRows } from './testing/read-canvas.ts';
import { aDisplay, aFrame, aGhost, aHud, aPlayer, aView, TEST_LOOKS } from './testing/views.ts';

const PLAIN = { glyphs: 'ascii', colors: 'none' };
const champion = { name: 'The Colossus', health: 0.5, phaseMarks: [] };

function paint(ghost, view = {}, changes = {}) {
  const display = aDisplay({ graphics: 'glyphs', ...changes });
  const renderer = createCellRenderer(TEST_LOOKS);
  const { arena } = aFrame(aView({ players: [aPlayer({ coins: 120 })], ...view }));
  renderer.advance({ arena: { ...arena, ghost }, screen: null });
  const cells = renderer.paint(display);
  const rows = readRows({ ...display, cells });
  return { cells, text: rows.join('\n'), topLine: rows.find((row) => row.includes('WAVE')) };
}

describe('the figure', () => {
  test('has a shape of its own without colour, and no @', () => {
    const { text } = paint(aGhost(), {}, PLAIN);
    expect(text).toContain('(_)');
    expect(text.match(/@/g)).toHaveLength(1);
    expect(paint(aGhost(), {}, { ...PLAIN, columns: 160, rows: 48 }).text).toContain("'~'");
  });

  test('is seen in the dark only within the player’s sight', () => {
    expect(paint(aGhost(), { sight: 15 }).text).not.toContain('(_)');
    expect(paint(aGhost({}, { x: 30 }), { sight: 15 }).text).toContain('(_)');
  });
});

describe('the gap', () => {
  test.each([
    [1240, '+1,240 vs Ada', THEME.good],
    [-35, '-35 vs Ada', THEME.danger],
    [0, '+0 vs Ada', THEME.plain],
    [null, '? vs Ada', THEME.plain],
  ])('of %s is signed and coloured', (scoreGap, shown, color) => {
    expect(paint(aGhost({ scoreGap }), {}, PLAIN).topLine).toContain(shown);
    const { cells, topLine } = paint(aGhost({ scoreGap }));
    expect(cells.fg[topLine.indexOf(shown)]).toBe(color);
  });

  test('has the name, the status and the notes as far as there is room, other rules first', () => {
    const ghost = aGhost({ status: 'cleared', hasOtherRules: true, isSlowed: true });
    expect(paint(ghost, {}, { columns: 160, rows: 48 }).topLine).toContain(
      'The Sand  +1,240 vs Ada · cleared · other rules · slowed',
    );
    expect(paint(ghost).topLine).toContain('+1,240 · cleared · other rules ');
  });

  test.each([80, 100, 120, 140, 200])('pushes nothing out at %i columns', (columns) => {
    const ghost = aGhost({ name: '剣'.repeat(12), scoreGap: -1_234_567, hasOtherRules: true });
    const banners = [null, { kind: 'champion', title: 'The Colossus', detail: '' }];
    for (const banner of banners) {
      const hud = aHud({ wave: 30, score: 1_234_567, champion, banner });
      const { text, topLine } = paint(ghost, { hud }, { columns, rows: columns * 0.3 });
      expect(topLine).toMatch(/WAVE 30 +-1,234,567 .*120 +FAVOUR ×1 .*SCORE 1,234,567/);
      expect(text).toMatch(/━{5}─{5}/);
    }
  });

  test('spells out an @ in the name', () => {
    expect(paint(aGhost({ name: 'a@{dash}' })).topLine).toContain('vs a(at){dash}');
  });
});
