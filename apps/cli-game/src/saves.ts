import { dataFolder, openStore, type Store } from '@void-gladiator/persistence';
import { spellOut } from './reports/spell-out.ts';

/** The player's stored data, and what the store has had to tell them about it. */
export interface Saves {
  folder: string;
  store: Store;
  notices(): string[];
  /** To stderr. Call it when the terminal is in its normal mode. */
  printNotices(): void;
}

export function openSaves(folder: string = dataFolder()): Saves {
  const notices = new Set<string>();
  return {
    folder,
    store: openStore(folder, (notice) => notices.add(notice)),
    notices: () => [...notices],
    printNotices() {
      for (const notice of notices) console.error(spellOut(notice));
    },
  };
}
