import type { CellRect } from '../canvas/canvas.ts';

/** A clickable rectangle of cells, such as a menu item or a card. */
export interface HitRegion extends CellRect {
  id: string;
}

/** Merges the regions that share an id into the smallest rectangle that covers them. */
export function mergeHitRegions(parts: readonly HitRegion[]): HitRegion[] {
  const regions = new Map<string, HitRegion>();
  for (const part of parts) {
    const known = regions.get(part.id) ?? part;
    const column = Math.min(known.column, part.column);
    const row = Math.min(known.row, part.row);
    const width = Math.max(known.column + known.width, part.column + part.width) - column;
    const height = Math.max(known.row + known.height, part.row + part.height) - row;
    regions.set(part.id, { id: part.id, column, row, width, height });
  }
  return [...regions.values()];
}
