import { ARENA_SIZE } from '@void-gladiator/protocol';
import { clamp, type Vec } from '@void-gladiator/shared';
import type { CellRect } from '../canvas/canvas.ts';

/**
 * The arena's position and scale in a window. The wall surrounds `floor`, and the HUD is outside
 * the wall.
 */
export interface ArenaViewport {
  floor: CellRect;
  columnsPerUnit: number;
  rowsPerUnit: number;
  spriteSize: 'small' | 'large';
  /** The area that lists the player's upgrades, or `null` if the window is too narrow for it. */
  sidebar: CellRect | null;
}

const BORDER_COLUMNS = 2;
const BORDER_AND_HUD_ROWS = 4;
const UNITS_PER_ROW = 2;
const LARGE_SPRITE_SCALE = 1.5;
const SIDEBAR_COLUMNS = { min: 16, max: 26 };

/** Scales the arena to the largest size that fits a window. */
export function fitArenaViewport(columns: number, rows: number): ArenaViewport {
  const scaleX = (columns - BORDER_COLUMNS) / ARENA_SIZE.width;
  const scaleY = ((rows - BORDER_AND_HUD_ROWS) * UNITS_PER_ROW) / ARENA_SIZE.height;
  const scale = Math.max(1, Math.min(scaleX, scaleY));
  const width = Math.round(ARENA_SIZE.width * scale);
  const height = Math.round((ARENA_SIZE.height * scale) / UNITS_PER_ROW);
  const spareColumns = columns - BORDER_COLUMNS - width;
  const sidebarColumns =
    spareColumns < SIDEBAR_COLUMNS.min ? 0 : Math.min(spareColumns, SIDEBAR_COLUMNS.max);
  // Menus open in the centre of the window, so the arena moves off centre only as far as the
  // sidebar requires.
  const column = 1 + Math.min(Math.floor(spareColumns / 2), spareColumns - sidebarColumns);
  const row = Math.floor((rows - height) / 2);
  return {
    floor: { column, row, width, height },
    columnsPerUnit: width / ARENA_SIZE.width,
    rowsPerUnit: height / ARENA_SIZE.height,
    spriteSize: scale >= LARGE_SPRITE_SCALE ? 'large' : 'small',
    sidebar:
      sidebarColumns === 0
        ? null
        : { column: column + width + 2, row, width: sidebarColumns - 2, height },
  };
}

/** Returns the arena point under the centre of a cell, clamped to the arena. */
export const cellToArenaPoint = (viewport: ArenaViewport, column: number, row: number): Vec => ({
  x: clamp((column + 0.5 - viewport.floor.column) / viewport.columnsPerUnit, 0, ARENA_SIZE.width),
  y: clamp((row + 0.5 - viewport.floor.row) / viewport.rowsPerUnit, 0, ARENA_SIZE.height),
});
