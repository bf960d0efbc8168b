// Darkness hides the floor and the enemies' colours beyond the gladiators' sight. It never hides an
// enemy's shape, a shot or a warning.
import type { View } from '@void-gladiator/protocol';
import { SPACE } from '../canvas/rgb-cells.ts';
import { drawDottedRing } from './draw-dots.ts';
import { LAYER } from './layers.ts';
import type { ArenaPaintContext } from './paint-context.ts';
import { cellToArenaPoint } from './viewport.ts';

const DARK_FLOOR_COLOR = 0x000000;
/** The spacing of the ring that marks the edge of sight, in braille dots. */
const SIGHT_RING_DOT_GAP = 12;

/**
 * Paints the darkness beyond the gladiators' sight, and must be called after `applyLighting`.
 * Without truecolor the floor cannot be darkened, so a dotted ring shows how far each gladiator
 * sees.
 */
export function paintDarkness(context: ArenaPaintContext, view: View): void {
  if (view.sight === null) return;
  if (context.canvas.colors === 'truecolor') return darkenFloor(context, view);
  const rim = { color: context.floorLook.wall, layer: LAYER.particle };
  for (const player of view.players)
    drawDottedRing(context, player, view.sight, SIGHT_RING_DOT_GAP, rim);
}

function darkenFloor(context: ArenaPaintContext, view: View): void {
  const { canvas, floor, layers } = context;
  const { glyph, bg } = canvas.cells;
  const { ground } = context.floorLook;
  for (let row = floor.row; row < floor.row + floor.height; row++) {
    const visible = findVisibleColumns(context, view, row);
    for (let column = floor.column; column < floor.column + floor.width; column++) {
      const cell = row * canvas.columns + column;
      if (bg[cell] !== ground || (visible.length > 0 && isWithin(visible, column))) continue;
      bg[cell] = DARK_FLOOR_COLOR;
      if (layers[cell] === LAYER.floor) glyph[cell] = SPACE;
    }
  }
}

/** The ends of a range of columns, which may be fractional. */
interface ColumnRange {
  left: number;
  right: number;
}

/** Returns, for each gladiator who can see part of a row, the columns that they see. */
function findVisibleColumns(
  context: ArenaPaintContext,
  { players, sight }: View,
  row: number,
): ColumnRange[] {
  const { y } = cellToArenaPoint(context, 0, row);
  const radius = sight ?? Infinity;
  const columnAt = (x: number): number => context.floor.column + x * context.columnsPerUnit - 0.5;
  return players
    .filter((player) => Math.abs(player.y - y) <= radius)
    .map((player) => {
      const half = Math.sqrt(radius ** 2 - (player.y - y) ** 2);
      return { left: columnAt(player.x - half), right: columnAt(player.x + half) };
    });
}

function isWithin(ranges: readonly ColumnRange[], column: number): boolean {
  for (const { left, right } of ranges) if (column >= left && column <= right) return true;
  return false;
}
