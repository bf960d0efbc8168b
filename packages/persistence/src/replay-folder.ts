import { type FileReadResult, tryReadFile } from './file-read-result.ts';
import { getErrorCode, type Storage } from './storage.ts';
import type { StoreOptions } from './store-options.ts';
import type { VersionedFiles } from './versioned-files.ts';

const REPLAYS_FOLDER = 'replays';
const MAX_RECENT_RUNS = 20;
/** `TIME_RUN_OWNER.vgr`: when recording began (UTC), the run's id, and the writer's owner id. */
const REPLAY_FILE_NAME = /^\d{8}T\d{9}Z_([\w-]+)_(\d+)\.vgr$/;

/** A replay file. A run has one from its start, and one more for each time that it was continued. */
export interface ReplayFileListing {
  runId: string;
  /** The file's path in the `Storage`. */
  path: string;
}

/** The bytes of the files in `replays/`. A file that the player has renamed is ignored. */
export interface ReplayFolder {
  /** Returns the replays, oldest first. */
  list(): ReplayFileListing[];
  /**
   * Returns a function that appends to a new replay file. After one failure that function does
   * nothing, since a replay with a gap in it could not be played.
   */
  create(runId: string): (bytes: Uint8Array) => void;
  read(path: string, maxBytes: number): FileReadResult;
  /** Deletes all replays but those of the given runs, the last 20 runs and other running games. */
  prune(keptRunIds: readonly string[]): void;
}

export function openReplayFolder(
  storage: Storage,
  files: VersionedFiles,
  { notify, now }: StoreOptions,
): ReplayFolder {
  const listWithOwners = (): (ReplayFileListing & { ownerId: number })[] =>
    files
      .list(REPLAYS_FOLDER)
      .sort()
      .flatMap((name) => {
        const [, runId, ownerId] = REPLAY_FILE_NAME.exec(name) ?? [];
        if (runId === undefined) return [];
        return [{ runId, path: `${REPLAYS_FOLDER}/${name}`, ownerId: Number(ownerId) }];
      });

  return {
    list: () => listWithOwners().map(({ runId, path }) => ({ runId, path })),
    create(runId) {
      const time = now().toISOString().replace(/[-:.]/g, '');
      const path = `${REPLAYS_FOLDER}/${time}_${runId}_${storage.ownerId}.vgr`;
      let hasFailed = false;
      return (bytes) => {
        if (hasFailed) return;
        try {
          storage.append(path, bytes);
        } catch (error) {
          hasFailed = true;
          const folderName = storage.displayName(REPLAYS_FOLDER);
          notify(`Cannot record replays in ${folderName} (${getErrorCode(error)}).`);
        }
      };
    },
    read: (path, maxBytes) =>
      tryReadFile(storage.displayName(path), maxBytes, () => storage.read(path, maxBytes)),
    prune(keptRunIds) {
      const replays = listWithOwners();
      const newestRunIds = [...new Set(replays.map(({ runId }) => runId).reverse())];
      const kept = new Set([...keptRunIds, ...newestRunIds.slice(0, MAX_RECENT_RUNS)]);
      for (const { runId, path, ownerId } of replays) {
        if (!kept.has(runId) && !files.isOtherOwnerRunning(ownerId, path)) files.remove(path);
      }
    },
  };
}
