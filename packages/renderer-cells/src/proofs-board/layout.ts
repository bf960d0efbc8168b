// Computes where the parts of a Proofs board go in the window.
import { MIN_WINDOW_SIZE, type BoardCell, type BoardView } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import type { CellCanvas, CellRect } from '../canvas/canvas.ts';
import {
  BOARD_FOOTER_ROWS,
  BORDER_SIZE,
  GUTTER_COLUMNS,
  hasPalette,
  HEADER_ROWS,
  type Arrangement,
  type PanelPlace,
} from './arrangement.ts';
import type { BoardCellSize } from './cell-size.ts';
import { FULL_PALETTE_COLUMNS } from './tile-palette.ts';

/** The side panel takes spare columns until `+ NOT SKULL IS NOT DEFEAT` fits on one line. */
const MAX_RULES_COLUMNS = 25;
/** A side panel that would be narrower than this takes a column from the gutter. */
const MIN_COLUMNS_FOR_GUTTER = 20;
/** The board scrolls when the player is within this many cells of the edge of the visible part. */
const SCROLL_MARGIN_CELLS = 3;

interface BoardAreas {
  bounds: CellRect;
  header: CellRect;
  panel: CellRect;
  /** The area of the visible board cells, without their border. */
  grid: CellRect;
}

export interface BoardLayout extends BoardAreas {
  cellSize: BoardCellSize;
  /** `first` is the top-left visible cell, and `end` is just past the bottom-right visible cell. */
  first: BoardCell;
  end: BoardCell;
}

type Size = Pick<CellRect, 'width' | 'height'>;

const centredIn = (outer: CellRect, { width, height }: Size): CellRect => ({
  column: outer.column + Math.floor((outer.width - width) / 2),
  row: outer.row + Math.floor((outer.height - height) / 2),
  width,
  height,
});

/** Centres the screen around a body of this size, or larger if the smallest window has more. */
function layOutScreen(
  { columns, rows }: CellCanvas,
  { width, height }: Size,
): Pick<BoardAreas, 'bounds' | 'header'> & { body: CellRect } {
  const otherRows = HEADER_ROWS + BOARD_FOOTER_ROWS;
  const bounds = centredIn(
    { column: 0, row: 0, width: columns, height: rows },
    {
      width: clamp(width, MIN_WINDOW_SIZE.columns, columns),
      height: clamp(height + otherRows, MIN_WINDOW_SIZE.rows, rows),
    },
  );
  return {
    bounds,
    header: { ...bounds, column: bounds.column + 1, width: bounds.width - 2, height: HEADER_ROWS },
    body: { ...bounds, row: bounds.row + HEADER_ROWS, height: bounds.height - otherRows },
  };
}

function layOutWithSidePanel(canvas: CellCanvas, grid: Size, maxPanelWidth: number): BoardAreas {
  const framedWidth = grid.width + BORDER_SIZE;
  const { bounds, header, body } = layOutScreen(canvas, {
    width: framedWidth + GUTTER_COLUMNS + maxPanelWidth,
    height: grid.height + BORDER_SIZE,
  });
  const spare = body.width - framedWidth;
  const gutter = spare - GUTTER_COLUMNS < MIN_COLUMNS_FOR_GUTTER ? 1 : GUTTER_COLUMNS;
  const width = Math.min(maxPanelWidth, spare - gutter);
  return {
    bounds,
    header,
    panel: { ...body, column: body.column + body.width - width, width },
    grid: centredIn({ ...body, width: body.width - width - gutter }, grid),
  };
}

function layOutWithPanelBelow(
  canvas: CellCanvas,
  size: Size,
  { rows, isOnBorder }: Extract<PanelPlace, { place: 'below' }>,
): BoardAreas {
  const borderRows = isOnBorder ? 0 : 1;
  const block = { width: size.width + BORDER_SIZE, height: size.height + 2 * borderRows + rows };
  const { bounds, header, body } = layOutScreen(canvas, block);
  const { column, row } = centredIn(body, block);
  const grid = { ...size, column: column + 1, row: row + borderRows };
  const inside = { column: grid.column + 1, width: grid.width - BORDER_SIZE };
  const panelRow = grid.row + grid.height + borderRows;
  return {
    bounds,
    header: isOnBorder ? { ...header, ...inside, row: grid.row - 1 } : header,
    panel: { ...inside, row: panelRow, height: body.row + body.height - panelRow },
    grid,
  };
}

/**
 * Lays out a board. `scroll` is the top-left cell that was visible in the previous frame, so the
 * board scrolls only as far as it must to show `board.focus`.
 */
export function layOutBoard(
  canvas: CellCanvas,
  board: BoardView,
  { cellSize, across, down, panel }: Arrangement,
  scroll: BoardCell,
): BoardLayout {
  const grid = { width: across * cellSize.width, height: down * cellSize.height };
  const maxPanelWidth = hasPalette(board) ? FULL_PALETTE_COLUMNS : MAX_RULES_COLUMNS;
  const areas =
    panel.place === 'side'
      ? layOutWithSidePanel(canvas, grid, maxPanelWidth)
      : layOutWithPanelBelow(canvas, grid, panel);
  // In the level editor, which has a cursor, the board scrolls only at its very edge: the cursor
  // follows the mouse, and the board must not move under it.
  const margin = board.cursor ? 0 : SCROLL_MARGIN_CELLS;
  const follow = (first: number, focus: number, visible: number, total: number): number =>
    clamp(clamp(first, focus + margin + 1 - visible, focus - margin), 0, total - visible);
  const first = {
    x: follow(scroll.x, board.focus.x, across, board.width),
    y: follow(scroll.y, board.focus.y, down, board.height),
  };
  return { ...areas, cellSize, first, end: { x: first.x + across, y: first.y + down } };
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
