// A spatial index that narrows a collision search to nearby items. Items are returned in their
// list's order, so the outcome is the same as with a full search.
import { ARENA_SIZE } from '@void-gladiator/protocol';
import { clamp, type Vec } from '@void-gladiator/shared';

export interface SpatialGrid<T> {
  /**
   * Returns every item whose radius overlaps the circle at (x, y), and possibly some that do not.
   */
  near(x: number, y: number, reach: number): readonly T[];
  /** Call this after the item at `index` has moved. */
  updateItem(index: number): void;
}

/** With this many items or fewer, checking them all is faster than building a grid. */
const MAX_ITEMS_WITHOUT_GRID = 6;
/** The width of a band, which is one column or one row of the grid. */
const BAND_UNITS = 4;
const COLUMNS = Math.ceil(ARENA_SIZE.width / BAND_UNITS);
const ROWS = Math.ceil(ARENA_SIZE.height / BAND_UNITS);
/** Added to each item's radius, so that floating-point rounding cannot hide a collision. */
const EPSILON_UNITS = 1e-6;

/**
 * Returns the column or row for a coordinate. Coordinates beyond a wall map to the outermost one.
 */
const bandOf = (units: number, bands: number): number =>
  clamp(units / BAND_UNITS, 0, bands - 1) | 0;
const columnOf = (x: number): number => bandOf(x, COLUMNS);
const rowOf = (y: number): number => COLUMNS + bandOf(y, ROWS);

/**
 * Each column and each row has a bit set, with one bit for each item that overlaps it. The items
 * near a point are those whose bit is set both in a nearby column and in a nearby row.
 */
export function createSpatialGrid<T extends Vec>(
  items: readonly T[],
  reachOf: (item: T) => number,
): SpatialGrid<T> {
  if (items.length <= MAX_ITEMS_WITHOUT_GRID) return { near: () => items, updateItem() {} };
  const words = Math.ceil(items.length / 32);
  const bits = new Array<number>(words * (COLUMNS + ROWS)).fill(0);

  function mark(index: number, firstBand: number, lastBand: number): void {
    const start = (index >> 5) * (COLUMNS + ROWS);
    for (let at = start + firstBand; at <= start + lastBand; at++)
      bits[at] = (bits[at] ?? 0) | (1 << (index & 31));
  }

  function union(word: number, firstBand: number, lastBand: number): number {
    const start = word * (COLUMNS + ROWS);
    let found = 0;
    for (let at = start + firstBand; at <= start + lastBand; at++) found |= bits[at] ?? 0;
    return found;
  }

  function updateItem(index: number): void {
    const item = items[index] as T;
    const reach = reachOf(item) + EPSILON_UNITS;
    mark(index, columnOf(item.x - reach), columnOf(item.x + reach));
    mark(index, rowOf(item.y - reach), rowOf(item.y + reach));
  }

  function near(x: number, y: number, reach: number): T[] {
    const left = columnOf(x - reach);
    const right = columnOf(x + reach);
    const top = rowOf(y - reach);
    const bottom = rowOf(y + reach);
    const found: T[] = [];
    for (let word = 0; word < words; word++) {
      // Each iteration takes the lowest set bit, and then clears it.
      for (let set = union(word, left, right) & union(word, top, bottom); set; set &= set - 1)
        found.push(items[word * 32 + 31 - Math.clz32(set & -set)] as T);
    }
    return found;
  }

  for (let index = 0; index < items.length; index++) updateItem(index);
  return { near, updateItem };
}
