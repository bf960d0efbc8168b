import * as v from 'valibot';
import type { Folder } from './folder.ts';
import { type Format, Text } from './format.ts';

const FILE = 'bestiary.json';

const BESTIARY_FORMAT: Format<{ met: string[] }> = {
  name: 'the enemies met',
  schema: v.object({ met: v.array(Text) }),
  migrations: [],
};

/** The ids of the enemies that the player has met. */
export interface Bestiary {
  /** Reads the file each time, to take in what other games have added. */
  met(): string[];
  add(ids: readonly string[]): void;
}

export function openBestiary(folder: Folder): Bestiary {
  const known = new Set<string>();

  function refresh(): string[] {
    const stored = folder.load(FILE, BESTIARY_FORMAT)?.met ?? [];
    for (const id of stored) known.add(id);
    return stored;
  }

  return {
    met() {
      refresh();
      return [...known];
    },
    add(ids) {
      const stored = refresh();
      for (const id of ids) known.add(id);
      const met = [...known];
      if (met.some((id) => !stored.includes(id))) folder.write(FILE, BESTIARY_FORMAT, { met });
    },
  };
}
