import type { SidePanelPart } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import type { CellCanvas, CellRect } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import type { HitRegion } from '../screens/hit-region.ts';
import { SMALL_BOARD_CELL_SIZE } from './layout.ts';
import { paintSelectionBrackets } from './selection-brackets.ts';
import { paintTileStack } from './tile-stack.ts';

type TilePalette = Extract<SidePanelPart, { type: 'palette' }>;

const TILES_PER_ROW = 4;
const COLUMNS_PER_TILE = SMALL_BOARD_CELL_SIZE.width + 1;

const countVisibleRows = ({ items }: TilePalette, area: CellRect): number =>
  clamp(
    Math.floor(area.height / SMALL_BOARD_CELL_SIZE.height),
    1,
    Math.ceil(items.length / TILES_PER_ROW),
  );

export const tilePaletteHeight = (palette: TilePalette, area: CellRect): number =>
  countVisibleRows(palette, area) * SMALL_BOARD_CELL_SIZE.height;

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
  const regions = items.slice(first, first + rows * TILES_PER_ROW).map(({ id, tile }, index) => {
    const column = area.column + (index % TILES_PER_ROW) * COLUMNS_PER_TILE;
    const row = area.row + Math.floor(index / TILES_PER_ROW) * SMALL_BOARD_CELL_SIZE.height;
    const region = { id, column, row, ...SMALL_BOARD_CELL_SIZE };
    paintTileStack(canvas, region, [tile], THEME.void);
    return region;
  });
  const chosen = regions[selected - first];
  if (chosen) paintSelectionBrackets(canvas, chosen);
  return regions;
}
