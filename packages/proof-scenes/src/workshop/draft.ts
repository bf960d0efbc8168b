// A level while it is being made. Every edit gives a new draft, or the same one if nothing changed.
import type { Place, Thing, Word, Move } from '@void-gladiator/proof-core';

/** A piece that has no place yet. */
export type Stamp = Word | Thing;
export type Brush = Stamp | { kind: 'block' };

/** A fixed block, or a stack from the bottom up. */
export type Cell = 'block' | readonly Stamp[];

export interface Draft {
  title: string;
  hint: string;
  rows: readonly (readonly Cell[])[];
  leaves: ReadonlyMap<string, string>;
  /** The solver's, for the board as it stands. Any change to the board drops it. */
  solution: readonly Move[] | null;
}

export interface Size {
  width: number;
  height: number;
}

const EMPTY: Cell = [];
const FIRST_SIZE: Size = { width: 10, height: 7 };

export const wordStamp = (name: string): Word => ({ kind: 'word', name });

export const thingStamp = (name: string): Thing => ({
  kind: 'thing',
  name,
  facing: 'right',
  steps: [],
  phase: 0,
  channel: '',
});

export const rowsOf = ({ width, height }: Size, cellOf: (place: Place) => Cell): Cell[][] =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => cellOf({ x, y })),
  );

export const blankDraft = (): Draft => ({
  title: 'Untitled',
  hint: '',
  rows: rowsOf(FIRST_SIZE, () => EMPTY),
  leaves: new Map(),
  solution: null,
});

export const sizeOf = ({ rows }: Draft): Size => ({
  width: rows[0]?.length ?? 0,
  height: rows.length,
});

export const cellAt = ({ rows }: Draft, { x, y }: Place): Cell => rows[y]?.[x] ?? EMPTY;

function stackAt(draft: Draft, place: Place): readonly Stamp[] {
  const cell = cellAt(draft, place);
  return cell === 'block' ? [] : cell;
}

export const topThingAt = (draft: Draft, place: Place): Thing | undefined =>
  stackAt(draft, place).findLast((stamp) => stamp.kind === 'thing');

function withCell(draft: Draft, place: Place, cell: Cell): Draft {
  if (JSON.stringify(cell) === JSON.stringify(cellAt(draft, place))) return draft;
  const rows = draft.rows.map((row, y) => (y === place.y ? row.with(place.x, cell) : row));
  return { ...draft, rows, solution: null };
}

const likeOf = (draft: Draft, place: Place, { kind, name }: Stamp): Stamp | undefined =>
  stackAt(draft, place).find((stamp) => stamp.kind === kind && stamp.name === name);

/** Replaces whatever the cell holds. A thing painted over its like keeps the details it had. */
export const paint = (draft: Draft, place: Place, brush: Brush): Draft =>
  withCell(draft, place, brush.kind === 'block' ? 'block' : [likeOf(draft, place, brush) ?? brush]);

/** Adds to the cell, unless the like is there already. A block shares its cell with nothing. */
export function stack(draft: Draft, place: Place, brush: Brush): Draft {
  if (brush.kind === 'block') return paint(draft, place, brush);
  if (likeOf(draft, place, brush)) return draft;
  return withCell(draft, place, [...stackAt(draft, place), brush]);
}

/** Takes the top piece, or the block. */
export const erase = (draft: Draft, place: Place): Draft =>
  withCell(draft, place, stackAt(draft, place).slice(0, -1));

export function alterTopThing(draft: Draft, place: Place, change: Partial<Thing>): Draft {
  const stamps = stackAt(draft, place);
  const thing = topThingAt(draft, place);
  if (!thing) return draft;
  return withCell(draft, place, stamps.with(stamps.lastIndexOf(thing), { ...thing, ...change }));
}

/** The top left corner stays where it is. */
export function resize(draft: Draft, size: Size): Draft {
  const { width, height } = sizeOf(draft);
  if (size.width === width && size.height === height) return draft;
  return { ...draft, rows: rowsOf(size, (place) => cellAt(draft, place)), solution: null };
}

/** With `into` null, the noun crumbles into nothing. */
export function setLeaves(draft: Draft, noun: string, into: string | null): Draft {
  if ((draft.leaves.get(noun) ?? null) === into) return draft;
  const leaves = new Map(draft.leaves);
  if (into === null) leaves.delete(noun);
  else leaves.set(noun, into);
  return { ...draft, leaves, solution: null };
}
