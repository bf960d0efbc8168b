import { appendFileSync, mkdirSync, readdirSync, renameSync, statSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Storage } from '../storage.ts';
import {
  flushInBackground,
  isAbandonedTemporaryFile,
  writeFileAtomically,
} from './atomic-write.ts';
import { ignoreMissingFile } from './missing-file.ts';
import { getBootTimeMs, isOtherProcessRunning } from './processes.ts';
import { readFileWithLimit } from './read-file.ts';

/** Creates a `Storage` in the folder `root`, which need not exist yet. Owner ids are process ids. */
export function createFileStorage(root: string): Storage {
  const errorListeners: ((error: unknown) => void)[] = [];
  const toFile = (path: string): string => join(root, path);
  const list = (folder: string): string[] =>
    ignoreMissingFile(() => readdirSync(toFile(folder))) ?? [];
  const remove = (path: string): void => ignoreMissingFile(() => unlinkSync(toFile(path)));

  return {
    ownerId: process.pid,
    isOtherOwnerRunning(pid, path) {
      if (!isOtherProcessRunning(pid)) return false;
      // If the file is older than the last boot, its process id belongs to some other program.
      const stats = ignoreMissingFile(() => statSync(toFile(path)));
      return !stats || stats.ctimeMs > getBootTimeMs();
    },
    displayName: toFile,
    list,
    read: (path, maxBytes) => readFileWithLimit(toFile(path), maxBytes),
    write: (path, bytes) => writeFileAtomically(toFile(path), bytes, { flush: true }),
    writeWithoutSync(path, bytes) {
      writeFileAtomically(toFile(path), bytes, { flush: false });
      flushInBackground(toFile(path), (error) => {
        for (const listener of errorListeners) listener(error);
      });
    },
    append(path, bytes) {
      mkdirSync(dirname(toFile(path)), { recursive: true });
      appendFileSync(toFile(path), bytes);
    },
    rename(from, to) {
      const isRenamed = ignoreMissingFile(() => {
        renameSync(toFile(from), toFile(to));
        return true;
      });
      return isRenamed ?? false;
    },
    remove,
    removeUnfinishedWrites(folder) {
      for (const name of list(folder).filter(isAbandonedTemporaryFile)) remove(join(folder, name));
    },
    onBackgroundError(listener) {
      errorListeners.push(listener);
    },
  };
}
