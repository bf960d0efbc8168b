import { join } from 'node:path';
import {
  CheckpointSchema,
  hasEveryPlayer,
  RunOptionsSchema,
  type SavedRunListing,
  type SavedRun,
} from '@void-gladiator/protocol';
import * as v from 'valibot';
import type { Folder } from './folder.ts';
import type { Format } from './format.ts';

export const SAVED = 'saved';
/** `ID.json`, or `ID.PID.json` while the game with that process id is playing it. */
const SAVED_FILE = /^[\w-]+(?:\.([1-9]\d*))?\.json$/;

const SAVED_RUN_FORMAT: Format<SavedRun> = {
  name: 'a run in progress',
  schema: v.pipe(
    v.object({
      id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
      savedAt: v.pipe(v.string(), v.isoTimestamp()),
      slowed: v.boolean(),
      options: RunOptionsSchema,
      checkpoint: CheckpointSchema,
    }),
    v.check((run) => hasEveryPlayer(run)),
  ),
  migrations: [],
};

/**
 * One file a run. A game writes only under its own process id, and takes a run by renaming its
 * file, which only one game can do. So two games never hold one run, and a kill leaves no lock.
 */
export interface SavedRuns {
  /** The last saved first. */
  list(): SavedRunListing[];
  /** Makes the run this game's. `null` if it is gone, or another game has it. */
  take(id: string): SavedRun | null;
  /** For a run that is new or taken, as are the two below. It does not wait for the disk. */
  save(run: SavedRun): void;
  /** Saves it to the disk, and lets go of it. */
  release(run: SavedRun): void;
  remove(id: string): void;
}

const ownPath = (id: string): string => join(SAVED, `${id}.${process.pid}.json`);

export function openSavedRuns(folder: Folder): SavedRuns {
  function files(): { path: string; run: SavedRun; isOpenElsewhere: boolean }[] {
    const found = folder.list(SAVED).flatMap((name) => {
      const match = SAVED_FILE.exec(name);
      const path = join(SAVED, name);
      const run = match && folder.load(path, SAVED_RUN_FORMAT);
      if (!run) return [];
      const pid = match[1];
      const isOpenElsewhere = pid !== undefined && folder.isHeldElsewhere(path, Number(pid));
      return [{ path, run, isOpenElsewhere }];
    });
    return found.sort((a, b) => Date.parse(b.run.savedAt) - Date.parse(a.run.savedAt));
  }

  return {
    list: () => files().map(({ run, isOpenElsewhere }) => ({ ...run, isOpenElsewhere })),
    take(id) {
      const file = files().find(({ run }) => run.id === id);
      if (!file || file.isOpenElsewhere) return null;
      return folder.rename(file.path, ownPath(id)) ? file.run : null;
    },
    save: (run) => folder.jot(ownPath(run.id), SAVED_RUN_FORMAT, run),
    release(run) {
      folder.write(ownPath(run.id), SAVED_RUN_FORMAT, run);
      folder.rename(ownPath(run.id), join(SAVED, `${run.id}.json`));
    },
    remove: (id) => folder.remove(ownPath(id)),
  };
}
