// The reverse of write-edit.ts, which gives the format. The edit is untrusted.
import { loadInteger, loadList, MAX_CELLS, refuse, type Cell } from './field.ts';
import { forEachNudge } from './nudges.ts';
import { guessCells, newRow, nextRow, takeCells, type Layout, type Row } from './table.ts';

export function applyEdit(layout: Layout, before: readonly Row[], edit: unknown): readonly Row[] {
  if (edit === 0) return before;
  const [nudges, dropped = [], added = [], set = []] = loadList(edit, 4);
  const gone = new Set(
    loadList(dropped, before.length).map((place) => loadInteger(place, 0, before.length - 1)),
  );
  const kept = before.filter((_, place) => !gone.has(place));
  const guesses = kept.map((row) => guessCells(layout, row));
  correct(layout, guesses, nudges, set);
  const rows = kept.map((row, i) => nextRow(layout, row, guesses[i] ?? []));
  forEachPair(added, layout.most - rows.length, (place, cells) => {
    rows.splice(loadInteger(place, 0, rows.length), 0, newRow(layout, takeCells(layout, cells)));
  });
  return rows;
}

function correct({ width }: Layout, rows: Cell[][], nudges: unknown, set: unknown): void {
  const cellCount = rows.length * MAX_CELLS;

  function change(place: unknown, to: (guess: Cell | undefined) => Cell): void {
    const at = loadInteger(place, 0, cellCount - 1);
    const cells = rows[at % rows.length];
    const column = Math.floor(at / rows.length);
    if (cells && column < width) cells[column] = to(cells[column]);
  }

  forEachNudge(nudges, (place, by) =>
    change(place, (guess) =>
      typeof guess === 'number' ? guess + by : refuse('a text is added to'),
    ),
  );
  forEachPair(set, cellCount, (place, cell) => change(place, () => cell as Cell));
}

function forEachPair(list: unknown, most: number, visit: (a: unknown, b: unknown) => void): void {
  const items = loadList(list, most * 2);
  if (items.length % 2 !== 0) refuse('a change is cut short');
  for (let i = 0; i < items.length; i += 2) visit(items[i], items[i + 1]);
}
