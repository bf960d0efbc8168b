/** Makes a table's strict accessor. Ids are checked where they enter, so a miss here is a bug. */
export function lookup<T>(noun: string, table: Readonly<Record<string, T>>): (id: string) => T {
  const entries = new Map(Object.entries(table));
  return (id) => {
    const entry = entries.get(id);
    if (entry === undefined) throw new RangeError(`There is no ${noun} called "${id}".`);
    return entry;
  };
}
