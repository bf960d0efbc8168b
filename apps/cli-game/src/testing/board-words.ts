// Reads the words of a Proofs board back from the terminal's cells.
import { LOOKS } from '@void-gladiator/content';
import { cellRegion, MAX_BOARD_ANIMATION_TICKS } from '@void-gladiator/protocol';
import { createCellRenderer } from '@void-gladiator/renderer-cells';
import { readRows, TEST_KEY_LABELS } from '@void-gladiator/renderer-cells/testing';

/** A window that paints one view of a board after another, each with its animations over. */
export function openBoardWindow(columns, rows, display = {}) {
  const renderer = createCellRenderer(LOOKS);
  const settings = { colors: 'truecolor', glyphs: 'unicode', graphics: 'glyphs', ...display };

  function findRegion(id) {
    const hits = (length, isHit) => Array.from({ length }, (_, i) => i).filter(isHit);
    for (let row = 0; row < rows; row++) {
      // No region is narrower than four columns.
      for (let column = 0; column < columns; column += 4) {
        if (renderer.regionAt(column, row) !== id) continue;
        const across = hits(columns, (each) => renderer.regionAt(each, row) === id);
        const down = hits(rows, (each) => renderer.regionAt(column, each) === id);
        return { column: across[0], row, width: across.length, height: down.length };
      }
    }
    throw new Error(`${id} is not in the window`);
  }

  return function paint(view) {
    const board = { ...view, ageTicks: MAX_BOARD_ANIMATION_TICKS };
    renderer.advance({ arena: null, screen: null, board });
    const cells = renderer.paint({ ...settings, columns, rows, keys: TEST_KEY_LABELS });
    const lines = readRows({ cells, columns, rows });
    const origin = findRegion(cellRegion({ x: 0, y: 0 }));
    const { width, height } = origin;

    /** The runs of capitals, with any ellipsis after them, that lie at least partly in an area. */
    const wordsIn = (area) =>
      lines.slice(area.row, area.row + area.height).flatMap((line) =>
        [...line.matchAll(/[A-Z]+…?/g)]
          .filter(({ 0: run, index }) => index + run.length > area.column)
          .filter(({ index }) => index < area.column + area.width)
          .map(([run]) => run),
      );

    const withoutBoard = (line, row) =>
      row < origin.row || row >= origin.row + board.height * height
        ? line
        : line.slice(origin.column + board.width * width + 1);

    return {
      capitalsOffBoard: () =>
        lines
          .map(withoutBoard)
          .join()
          .match(/[A-Z]{2,}/g)
          .join(' '),
      text: lines.join('\n'),
      origin,
      wordsInRegion: (id) => wordsIn(findRegion(id)),
      wordsInCell: ({ x, y }) =>
        wordsIn({ ...origin, column: origin.column + x * width, row: origin.row + y * height }),
    };
  };
}
