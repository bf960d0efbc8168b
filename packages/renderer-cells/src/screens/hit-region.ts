import type { Rect } from '../canvas/canvas.ts';

/** The cells of a menu item or a card, for the mouse. */
export interface HitRegion extends Rect {
  id: string;
}

/** One region for each id: the smallest that covers all its parts. */
export function joinRegions(parts: readonly HitRegion[]): HitRegion[] {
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
