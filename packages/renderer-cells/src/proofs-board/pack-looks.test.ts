import { describe, expect, it } from 'vitest';
import { createCellCanvas } from '../canvas/canvas.ts';
import { STRIKE } from '../canvas/rgb-cells.ts';
import { toReadableColor } from '../canvas/readable-color.ts';
import { aBoard, aThingTile, aWordTile } from '../testing/boards.ts';
import { showBoard } from '../testing/show-board.ts';
import { TEST_KEY_LABELS } from '../testing/views.ts';
import { frameColorOf } from './board-look.ts';
import { createBoardPainter } from './paint-board.ts';

/** The painted cell at which a text starts. */
function cellOf(board, text) {
  const look = { colors: 'truecolor', glyphs: 'unicode' };
  const canvas = createCellCanvas(80, 24, look);
  createBoardPainter()(canvas, board, { keys: TEST_KEY_LABELS, motion: 'full', isCovered: false });
  const { lines } = showBoard(board, look);
  const row = lines.findIndex((line) => line.includes(text));
  const cell = row * 80 + lines[row].indexOf(text);
  return { fg: canvas.cells.fg[cell], isStruckOut: (canvas.cells.glyph[cell] & STRIKE) !== 0 };
}

const aRule = (text, fields) => ({
  words: text.split(' ').map((word) => ({ text: word, color: 0xffffff })),
  change: null,
  ...fields,
});

describe('explanations', () => {
  const sideWith = (count) => [
    { type: 'rules', rules: Array(6).fill(aRule('A IS B')) },
    {
      type: 'explanations',
      explanations: Array.from({ length: count }, (_, index) => ({
        word: `W${index}`,
        color: 0,
        text: `{{r} ${'word '.repeat(14)}end`,
      })),
    },
  ];
  const WIDE = { width: 15, height: 7, tiles: [{ x: 0, y: 0, tile: aWordTile('DEFEAT') }] };

  describe.each([
    ['beside a board', {}],
    ['below a wide board', WIDE],
  ])('%s', (_, fields) => {
    const textWith = (count) =>
      showBoard(aBoard([[]], { ...fields, side: sideWith(count) })).lines.join('\n');

    it('are shown whole, as text', () => {
      expect(textWith(1)).toMatch(/W0: \{r\} word[^]*end/);
      expect(textWith(1)).not.toContain('more');
    });

    it('leave the rules their room, and are counted if they do not fit', () => {
      const text = textWith(16);
      expect(text.match(/A IS B/g)).toHaveLength(6);
      expect(text).toContain(`${16 - text.match(/end/g).length} more: use Tab`);
    });
  });
});

it('strikes out a cancelled rule, and marks it for a terminal that cannot', () => {
  const rules = [aRule('A IS NOT B'), aRule('A IS B', { isCancelled: true })];
  const board = aBoard([[]], { side: [{ type: 'rules', rules }] });
  expect(cellOf(board, 'A IS B').isStruckOut).toBe(true);
  expect(cellOf(board, 'A IS NOT').isStruckOut).toBe(false);
  expect(showBoard(board).lines.join()).toContain('x A IS B');
});

it('tints the world’s name and the frame, and lightens a black world or word', () => {
  const word = { ...aWordTile('SLIP'), color: 0 };
  const board = aBoard([[word]], { subtitle: 'World', color: 0 });
  expect(cellOf(board, 'World').fg).toBe(toReadableColor(0));
  expect(cellOf(board, '╭').fg).toBe(frameColorOf(board));
  expect(frameColorOf(board)).not.toBe(frameColorOf({}));
  expect(cellOf(board, 'SLIP').fg).toBeGreaterThanOrEqual(toReadableColor(0));
});

it('shows a moving word’s heading clear of its letters', () => {
  const board = aBoard([[{ ...aWordTile('ROCK'), heading: 'left' }]]);
  expect(showBoard(board).picture).toEqual(['|ROCK |', '|\\_<_/|']);
});

describe('a tile with a route', () => {
  const route = [
    { x: 1, y: 0, startTicks: 0, endTicks: 2, isJump: false },
    { x: 2, y: 0, startTicks: 2, endTicks: 4, isJump: false },
    { x: 7, y: 0, startTicks: 4, endTicks: 6, isJump: true },
  ];
  const hero = { from: { x: 0, y: 0 }, route, tile: aThingTile('hero') };
  const cellsByTick = (fields) =>
    [0, 1, 2, 3, 4, 5, 6].map((ageTicks) => {
      const [row] = showBoard(aBoard([], { width: 8, ageTicks, ...fields })).picture;
      return row.includes('-@@-') ? (row.indexOf('-@@-') - 1) / 5 : null;
    });

  it('crosses each cell of a slide, and none of a jump', () => {
    const tiles = [{ x: 7, y: 0, ...hero }];
    expect(cellsByTick({ tiles })).toEqual([0.2, 0.8, 1.2, 1.8, 2, 7, 7]);
  });

  it('is seen on its way to being destroyed', () => {
    const cellAnimations = [{ x: 7, y: 0, kind: 'splash', delayTicks: 4, lost: hero }];
    expect(cellsByTick({ cellAnimations })).toEqual([0.2, 0.8, 1.2, 1.8, null, null, null]);
  });
});
