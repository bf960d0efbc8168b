import { findById } from '@void-gladiator/shared';

/**
 * Returns a getter that throws on an unknown id. Ids are validated on input, so an unknown id here
 * is a bug. `noun` names the kind of entry in the error message.
 */
export function createGetterById<T>(
  noun: string,
  table: Readonly<Record<string, T>>,
): (id: string) => T {
  const entries = new Map(Object.entries(table));
  // The simulation asks for one id many times in a row, so the last answer is kept.
  let lastId = '';
  let entry: T | undefined;
  return (id) => {
    if (id !== lastId) entry = entries.get((lastId = id));
    if (entry === undefined) throw new RangeError(`There is no ${noun} called "${id}".`);
    return entry;
  };
}

/**
 * Copies a table so that every entry has the same fields in the same order, with `undefined` for
 * those that it lacks. JavaScript engines read such objects several times faster.
 */
export function withUniformFields<T extends object>(
  table: Readonly<Record<string, T>>,
): Record<string, T> {
  const fields = [...new Set(Object.values(table).flatMap(Object.keys))] as (keyof T)[];
  const copy = (entry: T): T =>
    Object.fromEntries(fields.map((field) => [field, entry[field]])) as T;
  return Object.fromEntries(Object.entries(table).map(([id, entry]) => [id, copy(entry)]));
}

/** The name to show for an id. Falls back to the id itself if this release does not have it. */
export const getDisplayName = (
  table: Readonly<Record<string, { name: string }>>,
  id: string,
): string => findById(table, id)?.name ?? id;
