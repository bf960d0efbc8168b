// Narrows a search to the things near a place. It gives them in their list's order, so a rule comes
// out exactly as if it had looked at them all.
import { ARENA } from '@void-gladiator/protocol';
import { clamp, type Vec } from '@void-gladiator/shared';

export interface Grid<T> {
  /** Every item whose own reach and this `reach` span the gap to the place, and some beyond. */
  near(place: Vec, reach: number): readonly T[];
  /** Tells the grid that the item at this index has moved. */
  follow(index: number): void;
}

/** Up to this many, it is quicker to look at them all. */
const FEW = 12;
const BAND_UNITS = 2;
const COLUMNS = Math.ceil(ARENA.width / BAND_UNITS);
const ROWS = Math.ceil(ARENA.height / BAND_UNITS);
/** More than any rounding error. */
const SLACK_UNITS = 1e-6;

/** Whatever is beyond a wall counts as in the outermost band. */
const bandOf = (units: number, bands: number): number =>
  clamp(Math.floor(units / BAND_UNITS), 0, bands - 1);
const columnOf = (x: number): number => bandOf(x, COLUMNS);
const rowOf = (y: number): number => COLUMNS + bandOf(y, ROWS);

/**
 * Each column and each row has a bit for each item that reaches into it. The items near a place
 * are those with a bit both in one of its columns and in one of its rows.
 */
export function createGrid<T extends Vec>(
  items: readonly T[],
  reachOf: (item: T) => number,
): Grid<T> {
  if (items.length <= FEW) return { near: () => items, follow() {} };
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

  function follow(index: number): void {
    const item = items[index] as T;
    const reach = reachOf(item) + SLACK_UNITS;
    mark(index, columnOf(item.x - reach), columnOf(item.x + reach));
    mark(index, rowOf(item.y - reach), rowOf(item.y + reach));
  }

  function near({ x, y }: Vec, reach: number): T[] {
    const left = columnOf(x - reach);
    const right = columnOf(x + reach);
    const top = rowOf(y - reach);
    const bottom = rowOf(y + reach);
    const found: T[] = [];
    for (let word = 0; word < words; word++) {
      // Each turn takes the lowest bit, and then clears it.
      for (let set = union(word, left, right) & union(word, top, bottom); set; set &= set - 1)
        found.push(items[word * 32 + 31 - Math.clz32(set & -set)] as T);
    }
    return found;
  }

  for (let index = 0; index < items.length; index++) follow(index);
  return { near, follow };
}
