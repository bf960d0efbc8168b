// Chooses the size of a board's cells, and whether its panel goes beside it or below it.
import type { BoardView } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import { textWidth } from '@void-gladiator/ui';
import { hasManyColors, type CellCanvas } from '../canvas/canvas.ts';
import {
  LARGE_CELL,
  MAX_BUILT_IN_WORD_WIDTH,
  SMALL_CELL_HEIGHT,
  smallCell,
  SPRITE_WIDTH,
  WORD_CELL_WIDTH,
  type BoardCellSize,
} from './cell-size.ts';
import { countExplanationRows, countRuleStripRows } from './rule-strip.ts';

export const BORDER_SIZE = 2;
export const HEADER_ROWS = 1;
export const BOARD_FOOTER_ROWS = 3;
export const GUTTER_COLUMNS = 2;
/** The width of the side panel beside a board that scrolls, or that has large cells. */
const SIDE_COLUMNS = 20;
/** Rules can do with less: one column of gutter, and `+ SKULL IS DEFEAT`. */
const MIN_RULES_COLUMNS = 18;
/** Windows narrower than this use small board cells, even if the board would fit in large cells. */
const MIN_COLUMNS_FOR_LARGE = 100;

export type PanelPlace =
  | { place: 'side' }
  /** If `isOnBorder`, the header and the first row of rules are written on the board's border. */
  | { place: 'below'; rows: number; isOnBorder: boolean };

export interface Arrangement {
  cellSize: BoardCellSize;
  /** How many cells are visible. */
  across: number;
  down: number;
  panel: PanelPlace;
}

export const hasPalette = ({ side }: BoardView): boolean =>
  side.some(({ type }) => type === 'palette');

/** The cell widths that suit the board's words, widest first. Any word may be added in an editor. */
function listWordWidths(board: BoardView): number[] {
  const longest = board.tiles.reduce(
    (most, { tile }) => (tile.type === 'word' ? Math.max(most, textWidth(tile.text)) : most),
    hasPalette(board) ? MAX_BUILT_IN_WORD_WIDTH : 0,
  );
  const widest = clamp(longest, WORD_CELL_WIDTH, LARGE_CELL.width);
  return Array.from({ length: widest - WORD_CELL_WIDTH + 1 }, (_, index) => widest - index);
}

function placePanelBelow(board: BoardView, width: number, freeHeight: number): PanelPlace | null {
  const columns = board.width * width - BORDER_SIZE;
  const needed = countRuleStripRows(board.side, columns);
  const spareRows = freeHeight - board.height * SMALL_CELL_HEIGHT;
  if (spareRows < 0 || needed > spareRows + BORDER_SIZE) return null;
  const rows = Math.min(
    needed + countExplanationRows(board.side, columns),
    spareRows + BORDER_SIZE,
  );
  return { place: 'below', rows, isOnBorder: rows > spareRows };
}

/**
 * Takes the first of these that fits the board's width: large cells, cells as wide as the words
 * with the panel beside them, the same with the panel below, and the narrowest cells. A board that
 * has to scroll sideways anyway gets cells that fit its words.
 */
export function arrangeBoard(canvas: CellCanvas, board: BoardView): Arrangement {
  const { columns, rows, colors, ascii } = canvas;
  const freeWidth = columns - BORDER_SIZE;
  const freeHeight = rows - HEADER_ROWS - BOARD_FOOTER_ROWS - BORDER_SIZE;
  const besidePanel = freeWidth - GUTTER_COLUMNS - SIDE_COLUMNS;
  const besideNarrowPanel = hasPalette(board) ? besidePanel : freeWidth - MIN_RULES_COLUMNS;
  const arrange = (cellSize: BoardCellSize, room: number, panel?: PanelPlace): Arrangement => ({
    cellSize,
    across: Math.min(board.width, Math.floor(room / cellSize.width)),
    down: Math.min(board.height, Math.floor(freeHeight / cellSize.height)),
    panel: panel ?? { place: 'side' },
  });

  const fitsLarge =
    columns >= MIN_COLUMNS_FOR_LARGE &&
    board.width * LARGE_CELL.width <= besidePanel &&
    board.height * LARGE_CELL.height <= freeHeight;
  if (fitsLarge && !ascii && hasManyColors(colors)) return arrange(LARGE_CELL, besidePanel);

  const widths = listWordWidths(board).filter((width) => board.width * width <= freeWidth);
  const beside = widths.find((width) => board.width * width <= besideNarrowPanel);
  if (beside) return arrange(smallCell(beside), besideNarrowPanel);
  for (const width of hasPalette(board) ? [] : widths) {
    const panel = placePanelBelow(board, width, freeHeight);
    if (panel) return arrange(smallCell(width), freeWidth, panel);
  }
  return board.width * SPRITE_WIDTH <= besideNarrowPanel
    ? arrange(smallCell(SPRITE_WIDTH), besideNarrowPanel)
    : arrange(smallCell(WORD_CELL_WIDTH), besidePanel);
}
