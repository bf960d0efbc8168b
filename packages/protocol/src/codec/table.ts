// A list of records as both ends of a stream hold it, and the steps that both take alike.
import { loadInteger, loadList, MAX_CELLS, record, type Cell, type Fields } from './field.ts';
import type { Motion } from './motion.ts';

export interface Table<T> {
  most: number;
  width: number;
  /** Any other cell is guessed to stay as it is. */
  movers: readonly { column: number; motion: Motion }[];
  /** Whether the first column is an `id`, by which a row is followed from tick to tick. */
  hasIds: boolean;
  store(values: readonly T[]): Cell[][];
  load(rows: readonly Row[]): T[];
}

/** A table, whatever it holds. */
export type Layout = Omit<Table<unknown>, 'store' | 'load'>;

export interface Row {
  cells: Cell[];
  /** One for each of the table's `movers`. */
  memories: number[];
}

export function table<T>(
  most: number,
  fields: Fields<T>,
  motionOf: Partial<Record<keyof T, Motion>> = {},
): Table<T> {
  const names = Object.keys(fields) as (keyof T)[];
  const motions = names.map((name) => motionOf[name]);
  const { store, load } = record(fields);
  return {
    most,
    width: names.length,
    movers: motions.flatMap((motion, column) => (motion ? [{ column, motion }] : [])),
    hasIds: names[0] === 'id',
    store: (values) => values.slice(0, most).map(store),
    load: (rows) => rows.map(({ cells }) => load(cells)),
  };
}

export const newRow = ({ movers }: Layout, cells: Cell[]): Row => ({
  cells,
  memories: movers.map(() => 0),
});

export function guessCells({ movers }: Layout, { cells, memories }: Row): Cell[] {
  const guesses = cells.slice();
  movers.forEach(({ column, motion }, i) => {
    const value = cells[column];
    if (typeof value === 'number') guesses[column] = motion.guess(value, memories[i] ?? 0, cells);
  });
  return guesses;
}

export const nextRow = ({ movers }: Layout, { cells, memories }: Row, next: Cell[]): Row => ({
  cells: next,
  memories: movers.map(({ column, motion }, i) => {
    const [from, to] = [cells[column], next[column]];
    return typeof from === 'number' && typeof to === 'number'
      ? motion.learn(from, memories[i] ?? 0, cells, to)
      : 0;
  }),
});

/** A row in a snapshot is `[cells, memories]`. */
export const storeRows = (rows: readonly Row[]): Cell[] =>
  rows.map(({ cells, memories }) => [cells, memories]);

/** The cells are checked when the table is loaded. */
export const takeCells = ({ width }: Layout, cells: unknown): Cell[] =>
  loadList(cells, MAX_CELLS).slice(0, width) as Cell[];

export const takeRows = (layout: Layout, stored: unknown): Row[] =>
  loadList(stored, layout.most).map((row) => {
    const [cells, memories] = loadList(row, 2);
    return {
      cells: takeCells(layout, cells),
      memories: loadList(memories, MAX_CELLS).map((memory) =>
        loadInteger(memory, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
      ),
    };
  });
