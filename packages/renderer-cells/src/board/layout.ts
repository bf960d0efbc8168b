// Where a board's parts go. The desk is the room for its frame, and is never smaller than at 80×24.
import type { BoardView, BoardCell } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import type { Canvas, Rect } from '../canvas/canvas.ts';

export const SMALL_CELL = { width: 4, height: 2 };
const LARGE_CELL = { width: 8, height: 4 };
const MIN_DESK = { width: 58, height: 20 };
/** Narrower windows keep small cells, even for a board that would fit in large ones. */
const MIN_COLUMNS_FOR_LARGE = 100;
const SIDE_COLUMNS = 20;
const GUTTER = 2;
const FRAME = 2;
const HEADER_ROWS = 1;
export const FOOT_ROWS = 3;
/** How near the player comes to the edge of the view before it scrolls, in cells. */
const LOOKAHEAD = 3;

export interface Layout {
  whole: Rect;
  side: Rect;
  /** The cells in sight, without their frame. */
  floor: Rect;
  cell: typeof SMALL_CELL;
  /** The first cell in sight, and the one past the last. */
  first: BoardCell;
  end: BoardCell;
}

function scrolled(
  first: number,
  focus: number,
  shown: number,
  all: number,
  margin: number,
): number {
  return clamp(clamp(first, focus + margin + 1 - shown, focus - margin), 0, all - shown);
}

const centredIn = (outer: Rect, width: number, height: number): Rect => ({
  column: outer.column + Math.floor((outer.width - width) / 2),
  row: outer.row + Math.floor((outer.height - height) / 2),
  width,
  height,
});

/** `scroll` is the last layout's `first`: the view moves only as far as it must. */
export function layOut(canvas: Canvas, board: BoardView, scroll: BoardCell): Layout {
  const { columns, rows, colors, ascii } = canvas;
  const roomWidth = columns - SIDE_COLUMNS - GUTTER - FRAME;
  const roomHeight = rows - HEADER_ROWS - FOOT_ROWS - FRAME;
  const showsPixels = !ascii && (colors === 'truecolor' || colors === '256');
  const fitsLarge =
    columns >= MIN_COLUMNS_FOR_LARGE &&
    board.width * LARGE_CELL.width <= roomWidth &&
    board.height * LARGE_CELL.height <= roomHeight;
  const cell = showsPixels && fitsLarge ? LARGE_CELL : SMALL_CELL;
  const across = Math.min(board.width, Math.floor(roomWidth / cell.width));
  const down = Math.min(board.height, Math.floor(roomHeight / cell.height));
  const width = Math.max(MIN_DESK.width, across * cell.width + FRAME);
  const height = Math.max(MIN_DESK.height, down * cell.height + FRAME);
  const window = { column: 0, row: 0, width: columns, height: rows };
  const whole = centredIn(window, width + GUTTER + SIDE_COLUMNS, HEADER_ROWS + height + FOOT_ROWS);
  const desk = { column: whole.column, row: whole.row + HEADER_ROWS, width, height };
  // A cursor follows the mouse, and the board must not slide from under that.
  const margin = board.cursor ? 0 : LOOKAHEAD;
  const first = {
    x: scrolled(scroll.x, board.focus.x, across, board.width, margin),
    y: scrolled(scroll.y, board.focus.y, down, board.height, margin),
  };
  return {
    whole,
    side: { ...desk, column: desk.column + width + GUTTER, width: SIDE_COLUMNS },
    floor: centredIn(desk, across * cell.width, down * cell.height),
    cell,
    first,
    end: { x: first.x + across, y: first.y + down },
  };
}

export const isInSight = ({ first, end }: Layout, { x, y }: BoardCell): boolean =>
  x >= first.x && x < end.x && y >= first.y && y < end.y;

/** A cell may be fractional, for a figure on its way. */
export const rectOf = ({ floor, cell, first }: Layout, { x, y }: BoardCell): Rect => ({
  column: floor.column + Math.round((x - first.x) * cell.width),
  row: floor.row + Math.round((y - first.y) * cell.height),
  ...cell,
});

export const isLarge = ({ width }: Rect): boolean => width === LARGE_CELL.width;
