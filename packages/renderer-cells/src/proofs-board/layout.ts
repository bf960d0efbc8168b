// Computes where the parts of a Proofs board go in the window.
import type { BoardCell, BoardView } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import { hasManyColors, type CellCanvas, type CellRect } from '../canvas/canvas.ts';

export const SMALL_BOARD_CELL_SIZE = { width: 4, height: 2 };
const LARGE_BOARD_CELL = { width: 8, height: 4 };
/** The minimum area kept for the grid and its border, which is what an 80×24 window has. */
const MIN_GRID_AREA = { width: 58, height: 20 };
/** Windows narrower than this use small board cells, even if the board would fit in large cells. */
const MIN_COLUMNS_FOR_LARGE = 100;
const SIDE_COLUMNS = 20;
const GUTTER_COLUMNS = 2;
const BORDER_SIZE = 2;
const HEADER_ROWS = 1;
export const BOARD_FOOTER_ROWS = 3;
/** The board scrolls when the player is within this many cells of the edge of the visible part. */
const SCROLL_MARGIN_CELLS = 3;

export interface BoardLayout {
  bounds: CellRect;
  sidePanel: CellRect;
  /** The area of the visible board cells, without their border. */
  grid: CellRect;
  cellSize: typeof SMALL_BOARD_CELL_SIZE;
  /** `first` is the top-left visible cell, and `end` is just past the bottom-right visible cell. */
  first: BoardCell;
  end: BoardCell;
}

function scrollToFocus(
  first: number,
  focus: number,
  visibleCount: number,
  totalCount: number,
  margin: number,
): number {
  return clamp(
    clamp(first, focus + margin + 1 - visibleCount, focus - margin),
    0,
    totalCount - visibleCount,
  );
}

const centredIn = (outer: CellRect, width: number, height: number): CellRect => ({
  column: outer.column + Math.floor((outer.width - width) / 2),
  row: outer.row + Math.floor((outer.height - height) / 2),
  width,
  height,
});

/**
 * Lays out a board. `scroll` is the top-left cell that was visible in the previous frame, so the
 * board scrolls only as far as it must to show `board.focus`.
 */
export function layOutBoard(canvas: CellCanvas, board: BoardView, scroll: BoardCell): BoardLayout {
  const { columns, rows, colors, ascii } = canvas;
  const freeWidth = columns - SIDE_COLUMNS - GUTTER_COLUMNS - BORDER_SIZE;
  const freeHeight = rows - HEADER_ROWS - BOARD_FOOTER_ROWS - BORDER_SIZE;
  const showsPixels = !ascii && hasManyColors(colors);
  const fitsLarge =
    columns >= MIN_COLUMNS_FOR_LARGE &&
    board.width * LARGE_BOARD_CELL.width <= freeWidth &&
    board.height * LARGE_BOARD_CELL.height <= freeHeight;
  const cellSize = showsPixels && fitsLarge ? LARGE_BOARD_CELL : SMALL_BOARD_CELL_SIZE;
  const visibleWidth = Math.min(board.width, Math.floor(freeWidth / cellSize.width));
  const visibleHeight = Math.min(board.height, Math.floor(freeHeight / cellSize.height));
  const width = Math.max(MIN_GRID_AREA.width, visibleWidth * cellSize.width + BORDER_SIZE);
  const height = Math.max(MIN_GRID_AREA.height, visibleHeight * cellSize.height + BORDER_SIZE);
  const window = { column: 0, row: 0, width: columns, height: rows };
  const bounds = centredIn(
    window,
    width + GUTTER_COLUMNS + SIDE_COLUMNS,
    HEADER_ROWS + height + BOARD_FOOTER_ROWS,
  );
  const gridArea = { column: bounds.column, row: bounds.row + HEADER_ROWS, width, height };
  // In the level editor, which has a cursor, the board scrolls only at its very edge: the cursor
  // follows the mouse, and the board must not move under it.
  const margin = board.cursor ? 0 : SCROLL_MARGIN_CELLS;
  const first = {
    x: scrollToFocus(scroll.x, board.focus.x, visibleWidth, board.width, margin),
    y: scrollToFocus(scroll.y, board.focus.y, visibleHeight, board.height, margin),
  };
  return {
    bounds,
    sidePanel: {
      ...gridArea,
      column: gridArea.column + width + GUTTER_COLUMNS,
      width: SIDE_COLUMNS,
    },
    grid: centredIn(gridArea, visibleWidth * cellSize.width, visibleHeight * cellSize.height),
    cellSize,
    first,
    end: { x: first.x + visibleWidth, y: first.y + visibleHeight },
  };
}

export const isBoardCellVisible = ({ first, end }: BoardLayout, { x, y }: BoardCell): boolean =>
  x >= first.x && x < end.x && y >= first.y && y < end.y;

/**
 * Returns a board cell's area in the window. The position may be fractional, for a sliding tile.
 */
export const boardCellRect = (
  { grid, cellSize, first }: BoardLayout,
  { x, y }: BoardCell,
): CellRect => ({
  column: grid.column + Math.round((x - first.x) * cellSize.width),
  row: grid.row + Math.round((y - first.y) * cellSize.height),
  ...cellSize,
});

export const isLargeBoardCell = ({ width }: CellRect): boolean => width === LARGE_BOARD_CELL.width;
