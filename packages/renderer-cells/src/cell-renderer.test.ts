import { expect, test } from 'vitest';
import { THEME } from './canvas/theme.ts';
import { createCellRenderer } from './cell-renderer.ts';
import { aBoard } from './testing/boards.ts';
import { readRows } from './testing/read-canvas.ts';
import { aDisplay, aFrame, aView, TEST_LOOKS } from './testing/views.ts';

const largeBoardAt = (x, y) => ({
  arena: null,
  screen: null,
  board: aBoard([], { width: 40, height: 30, focus: { x, y } }),
});

/** Paints the frames in order, and returns the id of the board's top-left visible cell. */
function firstVisibleCell(...frames) {
  const renderer = createCellRenderer(TEST_LOOKS);
  for (const frame of frames) {
    renderer.advance(frame);
    renderer.paint(aDisplay());
  }
  return renderer.regionAt(1, 2);
}

test("a board's scroll position is kept until an arena is shown", () => {
  const [corner, middle] = [largeBoardAt(39, 29), largeBoardAt(20, 15)];
  expect(firstVisibleCell(corner, middle)).not.toBe(firstVisibleCell(middle));
  expect(firstVisibleCell(corner, aFrame(aView()), middle)).toBe(firstVisibleCell(middle));
});

test.each([
  [undefined, THEME.danger],
  ['strong', THEME.strong],
])('a notice is red unless it has a tone: %s', (noticeTone, color) => {
  const renderer = createCellRenderer(TEST_LOOKS);
  renderer.advance({ arena: null, screen: null, notice: 'Notice', noticeTone });
  const display = aDisplay();
  expect(renderer.paint(display).fg[display.columns / 2]).toBe(color);
});

test('a notice is painted over the top rows, as plain text', () => {
  const renderer = createCellRenderer(TEST_LOOKS);
  const notice = `${'word '.repeat(16)}in {dash}`;
  renderer.advance({ ...largeBoardAt(0, 0), notice });
  const display = aDisplay();
  const rows = readRows({ ...display, cells: renderer.paint(display) });
  expect(rows.slice(0, 2).map((row) => row.trim())).toEqual([
    'word '.repeat(16).trim(),
    'in {dash}',
  ]);
});

test('a feat that a win earns is announced below the board, clear of its header', () => {
  const renderer = createCellRenderer(TEST_LOOKS);
  const board = aBoard([[]], { status: 'Moves 3', progress: { moves: 3, isWon: true } });
  renderer.advance({
    arena: null,
    screen: null,
    board,
    announcement: { name: 'Walker', reward: 'A trim' },
  });
  const display = aDisplay();
  const rows = readRows({ ...display, cells: renderer.paint(display) });
  expect(rows.findIndex((row) => row.includes('EARNED'))).toBe(display.rows - 1);
});
