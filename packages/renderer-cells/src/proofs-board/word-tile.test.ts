import { expect, test } from 'vitest';
import { aBoard, aThingTile, aWordTile } from '../testing/boards.ts';
import { showBoard } from '../testing/show-board.ts';

/** The first three cells of a board that is 12 wide, and so has cells of five columns. */
function rowsOf(...cells) {
  const { lines, regions } = showBoard(aBoard(cells, { width: 12 }));
  const [{ column, row }] = regions;
  return lines.slice(row, row + 2).map((line) => line.slice(column, column + 15));
}
const words = (text) => text.split(' ').map((word) => [aWordTile(word)]);

test('a word that is too long for its cell borrows a column', () => {
  expect(rowsOf(...words('SKULL IS DEFEAT'))[0]).toBe('SKULL IS DEFEAT');
});

test('a word moves sideways or down to stay apart from the one before it', () => {
  expect(rowsOf(...words('WATER ROCK SKULL'))).toEqual(['WATER ROCK/---\\', '\\___/\\___/SKULL']);
});

test('a word does not hide the arrow of a thing beside it', () => {
  const [left, right] = ['right', 'left'].map((heading) => [aThingTile('bug', { heading })]);
  expect(rowsOf(left, [aWordTile('DEFEAT')], right)).toEqual([
    '-@@->/---\\<@@- ',
    ' /\\ DEFEAT /\\  ',
  ]);
});

test("a pack's long word shows its start and its end, each marked as cut", () => {
  expect(rowsOf(...words('IS TELEPORTER'))).toEqual([' IS  TELE.  .  ', '\\___/.RTER     ']);
});
