// The words in which the stored View is declared: how one value is stored, and read back.
// `store` never fails: it rounds and clips. `load` takes untrusted input, and refuses the rest.
import { clamp } from '@void-gladiator/shared';
import { isPrintable, replaceControls } from '../control-characters.ts';

/** A stored value. Its numbers are integers. */
export type Cell = number | string | null | Cell[];

export interface Field<T> {
  store(value: T): Cell;
  load(cell: unknown): T;
}

/** A field for every key of `T`. A record is stored as a list, in the order of these keys. */
export type Fields<T> = { [K in keyof T]-?: Field<T[K]> };

export function refuse(reason: string): never {
  throw new RangeError(`The View is damaged: ${reason}.`);
}

export function loadInteger(cell: unknown, least: number, most: number): number {
  if (typeof cell !== 'number' || !Number.isInteger(cell)) refuse('a whole number is missing');
  return cell >= least && cell <= most ? cell : refuse('a number is out of range');
}

export function loadList(cell: unknown, most: number): unknown[] {
  if (!Array.isArray(cell)) refuse('a list is missing');
  return cell.length <= most ? cell : refuse(`a list has more than ${most} entries`);
}

/** A number from `least` to `most`, stored as a count of `1 / steps`. */
export function amount(least: number, most: number, steps = 1, round = Math.round): Field<number> {
  const [low, high] = [least * steps, most * steps];
  return {
    // `|| 0` is for NaN and -0, which JSON cannot hold.
    store: (value) => clamp(round(value * steps) || 0, low, high),
    load: (cell) => loadInteger(cell, low, high) / steps,
  };
}

/** Turns, wrapped to 0 up to 1, and stored as a count of `1 / steps`. */
export const angle = (steps: number): Field<number> => ({
  store: (turns) => ((Math.round(turns * steps) % steps) + steps) % steps || 0,
  load: (cell) => loadInteger(cell, 0, steps - 1) / steps,
});

export const flag: Field<boolean> = {
  store: (value) => (value ? 1 : 0),
  load: (cell) => loadInteger(cell, 0, 1) === 1,
};

/** Stored as its place among the keys. They are keys so that the compiler misses none. */
export function oneOf<T extends string>(places: Record<T, number>): Field<T> {
  const names = new Map((Object.keys(places) as T[]).map((name) => [places[name], name]));
  return {
    store: (name) => places[name],
    load: (cell) => names.get(cell as number) ?? refuse('a kind is unknown'),
  };
}

export const text = (most: number): Field<string> => ({
  store: (value) => replaceControls(value.slice(0, most)),
  load: (cell) =>
    typeof cell === 'string' && cell.length <= most && isPrintable(cell)
      ? cell
      : refuse(`a text is missing, unprintable or over ${most} characters`),
});

/** Looking up `constructor` in a table of looks would find something that is not a look. */
const isKey = (cell: unknown): cell is string =>
  typeof cell === 'string' && /^[ -~]{0,64}$/.test(cell) && !(cell in Object.prototype);

/** A key into a table of `Looks`. */
export const key: Field<string> = {
  store: (value) => (isKey(value) ? value : ''),
  load: (cell) => (isKey(cell) ? cell : refuse('the name of a look is not valid')),
};

export const nullable = <T>(field: Field<T>): Field<T | null> => ({
  store: (value) => (value === null ? null : field.store(value)),
  load: (cell) => (cell === null ? null : field.load(cell)),
});

/** A field that older streams lack. */
export const optional = <T>(field: Field<T>): Field<T | undefined> => ({
  store: (value) => (value === undefined ? null : field.store(value)),
  load: (cell) => (cell === undefined || cell === null ? undefined : field.load(cell)),
});

export interface ListField<T> extends Field<T[]> {
  store(values: readonly T[]): Cell[];
}

export const list = <T>(field: Field<T>, most: number): ListField<T> => ({
  store: (values) => values.slice(0, most).map((value) => field.store(value)),
  load: (cell) => loadList(cell, most).map((each) => field.load(each)),
});

/** A record may have cells that a later release added. They are passed over. */
export const MAX_CELLS = 64;

export interface RecordField<T> extends Field<T> {
  store(value: T): Cell[];
}

export function record<T>(fields: Fields<T>): RecordField<T> {
  const columns = (Object.keys(fields) as (keyof T)[]).map((name) => ({
    name,
    field: fields[name] as Field<T[keyof T]>,
  }));
  return {
    store: (value) => columns.map(({ name, field }) => field.store(value[name])),
    load(cell) {
      const cells = loadList(cell, MAX_CELLS);
      const value = {} as T;
      columns.forEach(({ name, field }, column) => {
        const loaded = field.load(cells[column]);
        if (loaded !== undefined) value[name] = loaded;
      });
      return value;
    },
  };
}
