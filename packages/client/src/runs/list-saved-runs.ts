import { listMissingContent } from '@void-gladiator/game-core';
import type { SavedRunEntry } from '@void-gladiator/menus';
import type { Store } from '@void-gladiator/persistence';

/** The saved runs, newest first, each with any content that this release lacks for it. */
export const listSavedRuns = (store: Store): SavedRunEntry[] =>
  store.savedRuns.list().map((run) => ({ ...run, missingContent: listMissingContent(run) }));
