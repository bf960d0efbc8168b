// The sizes of a board cell, in terminal columns and rows.
import type { CellRect } from '../canvas/canvas.ts';

export type BoardCellSize = Pick<CellRect, 'width' | 'height'>;

export const SMALL_CELL_HEIGHT = 2;
/** The width of a thing's sprite, and so of the narrowest cell. */
export const SPRITE_WIDTH = 4;
/** Every built-in word but DEFEAT fits in this width, and DEFEAT borrows one column. */
export const WORD_CELL_WIDTH = 5;
export const MAX_BUILT_IN_WORD_WIDTH = 6;
export const LARGE_CELL: BoardCellSize = { width: 8, height: 4 };

export const smallCell = (width: number): BoardCellSize => ({ width, height: SMALL_CELL_HEIGHT });

export const isLargeCell = ({ height }: BoardCellSize): boolean => height === LARGE_CELL.height;
