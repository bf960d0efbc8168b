// How a table changed in a tick. An edit is 0 if nothing did, and otherwise
// `[nudges, dropped, added, set]`, less any empty lists at its end:
// - nudges: see nudges.ts. Cells are counted down each column of the kept rows in turn, so a
//   new last column moves none of the others.
// - dropped: the old places of the rows that are gone, rising.
// - added: `place, cells` for each new row, rising.
// - set: `place, value` for each cell that a nudge cannot reach.
import type { Cell } from './field.ts';
import { MAX_NUDGE, nudgeText } from './nudges.ts';
import { guessCells, newRow, nextRow, type Layout, type Row } from './table.ts';

export interface Edited {
  rows: readonly Row[];
  edit: Cell;
}

interface KeptRow {
  guesses: Cell[];
  cells: Cell[];
}

const isSame = (a: Cell | undefined, b: Cell | undefined): boolean =>
  a === b ||
  (Array.isArray(a) &&
    Array.isArray(b) &&
    a.length === b.length &&
    a.every((cell, i) => isSame(cell, b[i])));

export function writeEdit(layout: Layout, before: readonly Row[], after: Cell[][]): Edited {
  // Motion is remembered through a standstill, such as the freeze of a heavy blow.
  if (before.length === after.length && before.every(({ cells }, i) => isSame(cells, after[i])))
    return { rows: before, edit: 0 };

  const oldPlaces = new Map<Cell | undefined, number>();
  before.forEach(({ cells }, place) => oldPlaces.set(layout.hasIds ? cells[0] : place, place));
  const kept: KeptRow[] = [];
  const dropped: number[] = [];
  const added: Cell[] = [];
  let passed = 0;
  const rows = after.map((cells, place) => {
    const oldPlace = oldPlaces.get(layout.hasIds ? cells[0] : place) ?? -1;
    const old = oldPlace >= passed ? before[oldPlace] : undefined;
    if (!old) {
      added.push(place, cells);
      return newRow(layout, cells);
    }
    while (passed < oldPlace) dropped.push(passed++);
    passed++;
    kept.push({ guesses: guessCells(layout, old), cells });
    return nextRow(layout, old, cells);
  });
  while (passed < before.length) dropped.push(passed++);

  const { nudges, set } = correct(layout, kept);
  const lists: Cell[][] = [dropped, added, set];
  while (lists.at(-1)?.length === 0) lists.pop();
  return { rows, edit: [nudges, ...lists] };
}

function correct({ width }: Layout, kept: readonly KeptRow[]): { nudges: string; set: Cell[] } {
  const set: Cell[] = [];
  let nudges = '';
  let place = -1;
  let lastNudged = -1;
  for (let column = 0; column < width; column++) {
    for (const { guesses, cells } of kept) {
      place++;
      const guess = guesses[column];
      const cell = cells[column] ?? null;
      if (isSame(guess, cell)) continue;
      const by = typeof guess === 'number' && typeof cell === 'number' ? cell - guess : Infinity;
      if (Math.abs(by) > MAX_NUDGE) set.push(place, cell);
      else {
        nudges += nudgeText(place - lastNudged - 1, by);
        lastNudged = place;
      }
    }
  }
  return { nudges, set };
}
