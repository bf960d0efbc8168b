import { createCellCanvas } from '../canvas/canvas.ts';
import { createBoardPainter } from '../proofs-board/paint-board.ts';
import { readTrimmedRows } from './read-canvas.ts';
import { TEST_KEY_LABELS } from './views.ts';

/** Paints a board. `picture` is the rows between the sides of its border, in ASCII. */
export function showBoard(
  board,
  {
    motion = 'full',
    paint = createBoardPainter(),
    size = [80, 24],
    colors = 'none',
    glyphs = 'ascii',
  } = {},
) {
  const canvas = createCellCanvas(...size, { colors, glyphs });
  const regions = paint(canvas, board, { keys: TEST_KEY_LABELS, motion, isCovered: false });
  const lines = readTrimmedRows(canvas);
  const picture = lines.filter((line) => /^ *\|/.test(line)).map((line) => line.trim());
  return { regions, lines, picture, ids: regions.map(({ id }) => id) };
}
