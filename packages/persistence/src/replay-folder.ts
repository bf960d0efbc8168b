import { type FileReadResult, tryReadFile } from './file-read-result.ts';
import type { Storage } from './storage.ts';
import type { VersionedFiles } from './versioned-files.ts';

export const REPLAYS_FOLDER = 'replays';
const MAX_RECENT_RUNS = 20;
/** `TIME_RUN_OWNER.vgr`: when recording began (UTC), the run's id, and the writer's owner id. */
const REPLAY_FILE_NAME = /^(\d{8,}T\d{9}Z)_([\w-]+)_(\d+)\.vgr$/;
const TIME_OF_DAY_DIGITS = 9;

/** Turns a time into a number that sorts in the same order, such as 20260301120000000. */
const toDigits = (time: string): bigint => BigInt(time.replace(/\D/g, ''));

const toTimestamp = (time: string): string =>
  time.replace(/(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)/, '-$1-$2T$3:$4:$5.');

/** A replay file. A run has one from its start, and one more for each time that it was continued. */
export interface ReplayFileListing {
  runId: string;
  /** The file's path in the `Storage`. */
  path: string;
  /** When recording began, as an ISO timestamp. */
  startedAt: string;
}

/** The bytes of the files in `replays/`. A file that the player has renamed is ignored. */
export interface ReplayFolder {
  /** Returns the replays in the order in which they were recorded. */
  list(): ReplayFileListing[];
  /**
   * Returns a function that appends to a new replay file. After one failure that function does
   * nothing, since a replay with a gap in it could not be played.
   */
  create(runId: string): (bytes: Uint8Array) => void;
  /** Stores a whole replay that was recorded elsewhere. Returns whether it was written. */
  add(runId: string, bytes: Uint8Array): boolean;
  read(path: string, maxBytes: number): FileReadResult;
  /** Deletes all replays but those of the given runs, the last 20 runs and other running games. */
  prune(keptRunIds: readonly string[]): void;
}

export function openReplayFolder(
  storage: Storage,
  files: VersionedFiles,
  now: () => Date,
): ReplayFolder {
  const listWithOwners = (): (ReplayFileListing & { time: bigint; ownerId: number })[] =>
    files
      .list(REPLAYS_FOLDER)
      .sort()
      .flatMap((name) => {
        const [, time = '', runId, ownerId] = REPLAY_FILE_NAME.exec(name) ?? [];
        if (runId === undefined) return [];
        const path = `${REPLAYS_FOLDER}/${name}`;
        return [
          {
            runId,
            path,
            startedAt: toTimestamp(time),
            time: toDigits(time),
            ownerId: Number(ownerId),
          },
        ];
      })
      .sort((a, b) => Number(a.time - b.time));

  /** The clock may have been set back, so a new replay is always dated after every other. */
  function nextTime(): string {
    const clockTime = toDigits(now().toISOString());
    const latestTime = listWithOwners().at(-1)?.time ?? 0n;
    const digits = String(clockTime > latestTime ? clockTime : latestTime + 1n);
    return `${digits.slice(0, -TIME_OF_DAY_DIGITS).padStart(8, '0')}T${digits.slice(-TIME_OF_DAY_DIGITS)}Z`;
  }

  const newPath = (runId: string): string =>
    `${REPLAYS_FOLDER}/${nextTime()}_${runId}_${files.ownerId}.vgr`;

  return {
    list: () => listWithOwners().map(({ runId, path, startedAt }) => ({ runId, path, startedAt })),
    create(runId) {
      const path = newPath(runId);
      let isEmpty = true;
      let hasFailed = false;
      return (bytes) => {
        if (hasFailed) return;
        hasFailed = !files.append(path, bytes);
        // A file with nothing to watch must not take the place of an older replay.
        if (hasFailed && isEmpty) files.remove(path);
        isEmpty = false;
      };
    },
    add: (runId, bytes) => files.writeBytes(newPath(runId), bytes),
    read: (path, maxBytes) =>
      tryReadFile(storage.displayName(path), maxBytes, () => storage.read(path, maxBytes)),
    prune(keptRunIds) {
      const replays = listWithOwners();
      const newestRunIds = [...new Set(replays.map(({ runId }) => runId).reverse())];
      const kept = new Set([...keptRunIds, ...newestRunIds.slice(0, MAX_RECENT_RUNS)]);
      for (const { runId, path, ownerId } of replays) {
        if (!kept.has(runId) && !files.isOtherOwnerRunning(ownerId)) files.remove(path);
      }
    },
  };
}
