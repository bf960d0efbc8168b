import type { SidePanelPart } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import type { CellCanvas, CellRect } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import type { HitRegion } from '../screens/hit-region.ts';
import { MAX_BUILT_IN_WORD_WIDTH, SMALL_CELL_HEIGHT, smallCell } from './cell-size.ts';
import { paintSelectionBrackets } from './selection-brackets.ts';
import { createTextCells } from './text-cells.ts';
import { paintTileStacks } from './tile-stack.ts';

type TilePalette = Extract<SidePanelPart, { type: 'palette' }>;

const TILES_PER_ROW = 4;
const GAP_COLUMNS = 1;
/** The width at which every built-in word fits inside its tile. */
export const FULL_PALETTE_COLUMNS = TILES_PER_ROW * (MAX_BUILT_IN_WORD_WIDTH + GAP_COLUMNS);

const countVisibleRows = ({ items }: TilePalette, area: CellRect): number =>
  clamp(Math.floor(area.height / SMALL_CELL_HEIGHT), 1, Math.ceil(items.length / TILES_PER_ROW));

export const tilePaletteHeight = (palette: TilePalette, area: CellRect): number =>
  countVisibleRows(palette, area) * SMALL_CELL_HEIGHT;

/**
 * Paints the Workshop's palette of tiles. It scrolls to keep a row visible beyond the selected row,
 * so that every tile can be reached with the mouse alone.
 */
export function paintTilePalette(
  canvas: CellCanvas,
  area: CellRect,
  palette: TilePalette,
): HitRegion[] {
  const { items, selected } = palette;
  const rows = countVisibleRows(palette, area);
  const lastStart = Math.ceil(items.length / TILES_PER_ROW) - rows;
  const start = Math.floor(selected / TILES_PER_ROW) - Math.floor(rows / 2);
  const first = clamp(start, 0, lastStart) * TILES_PER_ROW;
  const columnsPerTile = Math.floor(area.width / TILES_PER_ROW);
  const stacks = items.slice(first, first + rows * TILES_PER_ROW).map(({ id, tile }, index) => {
    const column = area.column + (index % TILES_PER_ROW) * columnsPerTile;
    const row = area.row + Math.floor(index / TILES_PER_ROW) * SMALL_CELL_HEIGHT;
    const rect = { id, column, row, ...smallCell(columnsPerTile - GAP_COLUMNS) };
    return { rect, tiles: [tile], floor: THEME.void };
  });
  const textCells = createTextCells(canvas);
  paintTileStacks(canvas, stacks, textCells);
  const chosen = stacks[selected - first];
  if (chosen) paintSelectionBrackets(canvas, chosen.rect, textCells);
  return stacks.map(({ rect }) => rect);
}
