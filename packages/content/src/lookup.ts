/**
 * Returns a getter that throws on an unknown id. Ids are validated on input, so an unknown id here
 * is a bug. `noun` names the kind of entry in the error message.
 */
export function createGetterById<T>(
  noun: string,
  table: Readonly<Record<string, T>>,
): (id: string) => T {
  const entries = new Map(Object.entries(table));
  return (id) => {
    const entry = entries.get(id);
    if (entry === undefined) throw new RangeError(`There is no ${noun} called "${id}".`);
    return entry;
  };
}

/**
 * Looks up an id from a file or a peer. Returns `undefined` if this release does not have the id.
 */
export const findById = <T>(table: Readonly<Record<string, T>>, id: string): T | undefined =>
  Object.hasOwn(table, id) ? table[id] : undefined;

/** The name to show for an id. Falls back to the id itself if this release does not have it. */
export const getDisplayName = (
  table: Readonly<Record<string, { name: string }>>,
  id: string,
): string => findById(table, id)?.name ?? id;
