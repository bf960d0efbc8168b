/**
 * Looks up an id from a file or a peer. Returns `undefined` if this release does not have the id.
 */
export const findById = <T>(table: Readonly<Record<string, T>>, id: string): T | undefined =>
  Object.hasOwn(table, id) ? table[id] : undefined;
