import {
  cellRegion,
  type BoardCell,
  type BoardView,
  type BoardTile,
} from '@void-gladiator/protocol';
import type { CellCanvas } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import type { HitRegion } from '../screens/hit-region.ts';
import { BOARD_FLOOR_COLORS, frameColorOf } from './board-look.ts';
import { boardCellRect, isBoardCellVisible, type BoardLayout } from './layout.ts';
import { findMovingPosition, isInView, listLostTilesStillShown } from './moving-tiles.ts';
import { paintSelectionBrackets } from './selection-brackets.ts';
import type { TextCells } from './text-cells.ts';
import { paintTile, paintTileStacks, type TileStack } from './tile-stack.ts';

function paintBorder(
  canvas: CellCanvas,
  { grid, first, end }: BoardLayout,
  board: BoardView,
  textCells: TextCells,
): void {
  const style = { fg: frameColorOf(board) };
  const [left, right] = [grid.column - 1, grid.column + grid.width];
  const [top, bottom] = [grid.row - 1, grid.row + grid.height];
  canvas.fill({ ...grid, column: left, width: grid.width + 2 }, '│', style);
  canvas.putText(left, top, `╭${'─'.repeat(grid.width)}╮`, style);
  canvas.putText(left, bottom, `╰${'─'.repeat(grid.width)}╯`, style);
  const scrollArrow = { fg: THEME.accent, bold: true };
  const [column, row] = [(left + right) >> 1, (top + bottom) >> 1];
  if (first.y > 0) canvas.putText(column - 1, top, ' ▲ ', scrollArrow);
  if (end.y < board.height) canvas.putText(column - 1, bottom, ' ▼ ', scrollArrow);
  const putSideArrow = (side: number, glyph: string): void => {
    canvas.putGlyph(side, row, glyph, scrollArrow);
    textCells.add(side, row);
  };
  if (first.x > 0) putSideArrow(left, '◄');
  if (end.x < board.width) putSideArrow(right, '►');
}

function listVisibleCells({ first, end }: BoardLayout): BoardCell[] {
  const across = end.x - first.x;
  return Array.from({ length: across * (end.y - first.y) }, (_, index) => ({
    x: first.x + (index % across),
    y: first.y + Math.floor(index / across),
  }));
}

/** Without truecolor the floor has no chequer, so a dot marks each empty cell. */
function paintFloorDots(canvas: CellCanvas, stacks: readonly TileStack[]): void {
  for (const { rect, tiles } of stacks) {
    if (tiles.length > 0) continue;
    const column = rect.column + ((rect.width - 1) >> 1);
    canvas.putGlyph(column, rect.row, canvas.ascii ? '.' : '·', { fg: THEME.faint });
  }
}

/**
 * Paints the visible board cells, their border and the cursor. Returns a hit region for each cell.
 */
export function paintBoardGrid(
  canvas: CellCanvas,
  layout: BoardLayout,
  board: BoardView,
  textCells: TextCells,
): HitRegion[] {
  const moving = listLostTilesStillShown(layout, board);
  const stacks = new Map<string, BoardTile[]>();
  for (const placed of board.tiles) {
    const position = findMovingPosition(layout, placed, board.ageTicks);
    if (position) moving.push({ ...position, tile: placed.tile });
    if (position || !isBoardCellVisible(layout, placed)) continue;
    const id = cellRegion(placed);
    const stack = stacks.get(id) ?? [];
    stack.push(placed.tile);
    stacks.set(id, stack);
  }
  paintBorder(canvas, layout, board, textCells);
  const hasChequer = canvas.colors === 'truecolor';
  const cells = listVisibleCells(layout).map((cell) => {
    const rect = { ...boardCellRect(layout, cell), id: cellRegion(cell) };
    const floor = BOARD_FLOOR_COLORS[hasChequer && (cell.x + cell.y) % 2 === 1 ? 1 : 0];
    return { rect, tiles: stacks.get(rect.id) ?? [], floor };
  });
  paintTileStacks(canvas, cells, textCells);
  if (!hasChequer) paintFloorDots(canvas, cells);
  for (const each of moving)
    if (isInView(layout, each)) paintTile(canvas, boardCellRect(layout, each), each.tile);
  const marked = board.cursor ?? board.hintedCell;
  if (marked && isBoardCellVisible(layout, marked))
    paintSelectionBrackets(canvas, boardCellRect(layout, marked), textCells);
  return cells.map(({ rect }) => rect);
}
