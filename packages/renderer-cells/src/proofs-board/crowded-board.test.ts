import { expect, test, vi } from 'vitest';
import { createCellCanvas } from '../canvas/canvas.ts';
import { aBoard, aThingTile } from '../testing/boards.ts';
import { TEST_KEY_LABELS } from '../testing/views.ts';
import { createBoardPainter } from './paint-board.ts';

function paint(board) {
  const canvas = createCellCanvas(80, 24, { colors: 'truecolor', glyphs: 'unicode' });
  createBoardPainter()(canvas, board, { keys: TEST_KEY_LABELS, motion: 'full', isCovered: false });
}

test('a tall stack is not copied for each of its tiles', () => {
  const board = aBoard([Array(1000).fill(aThingTile('rock'))]);
  const iterate = Array.prototype[Symbol.iterator];
  let itemsIterated = 0;
  Array.prototype[Symbol.iterator] = function () {
    itemsIterated += this.length;
    return iterate.call(this);
  };
  try {
    paint(board);
  } finally {
    Array.prototype[Symbol.iterator] = iterate;
  }
  expect(itemsIterated).toBeLessThan(10 * board.tiles.length);
});

test('only the rules that fit beside the board are laid out', () => {
  const readWords = vi.fn(() => [{ text: 'ROCK', color: 0xffffff }]);
  const rule = Object.defineProperty({ change: null }, 'words', { get: readWords });
  paint(aBoard([[]], { side: [{ type: 'rules', rules: Array(2000).fill(rule) }] }));
  expect(readWords.mock.calls.length).toBeLessThan(24);
});
