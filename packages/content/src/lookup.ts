/** Makes a table's strict accessor. Ids are checked where they enter, so a miss here is a bug. */
export function lookup<T>(noun: string, table: Readonly<Record<string, T>>): (id: string) => T {
  const entries = new Map(Object.entries(table));
  return (id) => {
    const entry = entries.get(id);
    if (entry === undefined) throw new RangeError(`There is no ${noun} called "${id}".`);
    return entry;
  };
}

/** For an id from a file or a peer, which may be one that this release lacks. */
export const entryIn = <T>(table: Readonly<Record<string, T>>, id: string): T | undefined =>
  Object.hasOwn(table, id) ? table[id] : undefined;

/** An id that this release lacks is shown as it is stored. */
export const nameIn = (table: Readonly<Record<string, { name: string }>>, id: string): string =>
  entryIn(table, id)?.name ?? id;
