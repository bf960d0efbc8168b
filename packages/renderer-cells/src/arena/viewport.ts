import { ARENA } from '@void-gladiator/protocol';
import { clamp, type Vec } from '@void-gladiator/shared';
import type { Rect } from '../canvas/canvas.ts';

/** Where the arena lies in a window. The border runs round `floor`, and the HUD outside that. */
export interface Viewport {
  floor: Rect;
  columnsPerUnit: number;
  rowsPerUnit: number;
  spriteSize: 'small' | 'large';
  /** Spare width, if there is enough to list the build in. */
  sidebar: Rect | null;
}

const BORDER_COLUMNS = 2;
const BORDER_AND_HUD_ROWS = 4;
const UNITS_PER_ROW = 2;
const LARGE_SPRITE_SCALE = 1.5;
const SIDEBAR_COLUMNS = { least: 16, most: 26 };

export function fitViewport(columns: number, rows: number): Viewport {
  const across = (columns - BORDER_COLUMNS) / ARENA.width;
  const down = ((rows - BORDER_AND_HUD_ROWS) * UNITS_PER_ROW) / ARENA.height;
  const scale = Math.max(1, Math.min(across, down));
  const width = Math.round(ARENA.width * scale);
  const height = Math.round((ARENA.height * scale) / UNITS_PER_ROW);
  const spare = columns - BORDER_COLUMNS - width;
  const aside = spare < SIDEBAR_COLUMNS.least ? 0 : Math.min(spare, SIDEBAR_COLUMNS.most);
  // Menus open in the middle of the window, so the arena leaves it only as far as it must.
  const column = 1 + Math.min(Math.floor(spare / 2), spare - aside);
  const row = Math.floor((rows - height) / 2);
  return {
    floor: { column, row, width, height },
    columnsPerUnit: width / ARENA.width,
    rowsPerUnit: height / ARENA.height,
    spriteSize: scale >= LARGE_SPRITE_SCALE ? 'large' : 'small',
    sidebar: aside === 0 ? null : { column: column + width + 2, row, width: aside - 2, height },
  };
}

/** The point of the arena under the middle of a cell, or the nearest one. */
export const arenaPointIn = (viewport: Viewport, column: number, row: number): Vec => ({
  x: clamp((column + 0.5 - viewport.floor.column) / viewport.columnsPerUnit, 0, ARENA.width),
  y: clamp((row + 0.5 - viewport.floor.row) / viewport.rowsPerUnit, 0, ARENA.height),
});
