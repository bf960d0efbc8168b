import {
  CheckpointSchema,
  hasMatchingPlayerCount,
  RunOptionsSchema,
  type SavedRunListing,
  type SavedRun,
} from '@void-gladiator/protocol';
import * as v from 'valibot';
import type { FileFormat } from './file-format.ts';
import type { VersionedFiles } from './versioned-files.ts';

export const SAVED_RUNS_FOLDER = 'saved';
/** `ID.json`, or `ID.OWNER.json` while the game with that owner id is playing the run. */
const SAVED_RUN_FILE_NAME = /^[\w-]+(?:\.([1-9]\d*))?\.json$/;

const SAVED_RUN_FORMAT: FileFormat<SavedRun> = {
  name: 'a run in progress',
  schema: v.pipe(
    v.object({
      id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
      savedAt: v.pipe(v.string(), v.isoTimestamp()),
      slowed: v.boolean(),
      options: RunOptionsSchema,
      checkpoint: CheckpointSchema,
    }),
    v.check((run) => hasMatchingPlayerCount(run)),
  ),
  migrations: [],
};

/**
 * The runs that can be continued, each in its own file. A game writes only to names with its own
 * owner id, and claims a run by renaming the file, which only one game can do. So two games never
 * hold the same run, and a killed game leaves no lock behind.
 */
export interface SavedRunStore {
  /** Returns the saved runs, newest first. */
  list(): SavedRunListing[];
  /** Claims a run for this game. Returns `null` if the run is gone or another game holds it. */
  claim(id: string): SavedRun | null;
  /** Saves a new or claimed run without waiting for the disk. */
  save(run: SavedRun): void;
  /** Saves a new or claimed run, waits for the disk, and lets other games claim the run. */
  release(run: SavedRun): void;
  /** Deletes a new or claimed run. */
  remove(id: string): void;
}

export function openSavedRunStore(files: VersionedFiles): SavedRunStore {
  const ownPath = (id: string): string => `${SAVED_RUNS_FOLDER}/${id}.${files.ownerId}.json`;

  function readAll(): { path: string; run: SavedRun; isOpenElsewhere: boolean }[] {
    const found = files.list(SAVED_RUNS_FOLDER).flatMap((name) => {
      const match = SAVED_RUN_FILE_NAME.exec(name);
      const path = `${SAVED_RUNS_FOLDER}/${name}`;
      const run = match && files.load(path, SAVED_RUN_FORMAT);
      if (!run) return [];
      const ownerId = match[1];
      const isOpenElsewhere =
        ownerId !== undefined && files.isOtherOwnerRunning(Number(ownerId), path);
      return [{ path, run, isOpenElsewhere }];
    });
    return found.sort((a, b) => Date.parse(b.run.savedAt) - Date.parse(a.run.savedAt));
  }

  return {
    list: () => readAll().map(({ run, isOpenElsewhere }) => ({ ...run, isOpenElsewhere })),
    claim(id) {
      const file = readAll().find(({ run }) => run.id === id);
      if (!file || file.isOpenElsewhere) return null;
      return files.rename(file.path, ownPath(id)) ? file.run : null;
    },
    save: (run) => files.writeWithoutSync(ownPath(run.id), SAVED_RUN_FORMAT, run),
    release(run) {
      files.write(ownPath(run.id), SAVED_RUN_FORMAT, run);
      files.rename(ownPath(run.id), `${SAVED_RUNS_FOLDER}/${run.id}.json`);
    },
    remove: (id) => files.remove(ownPath(id)),
  };
}
