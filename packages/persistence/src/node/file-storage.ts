import { appendFileSync, mkdirSync, readdirSync, renameSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Storage } from '../storage.ts';
import {
  flushInBackground,
  isAbandonedTemporaryFile,
  writeFileAtomically,
} from './atomic-write.ts';
import { followLinks } from './follow-links.ts';
import { ignoreMissingFile } from './missing-file.ts';
import { findOwnerId, isOtherOwnerRunning } from './owner-ids.ts';
import { readFileWithLimit } from './read-file.ts';

/** Creates a `Storage` in the folder `root`, which need not exist yet. */
export function createFileStorage(root: string): Storage {
  const errorListeners: ((error: unknown) => void)[] = [];
  let ownerId: number | undefined;
  const toFile = (path: string): string => join(root, path);
  const list = (folder: string): string[] =>
    ignoreMissingFile(() => readdirSync(toFile(folder))) ?? [];
  const remove = (path: string): void => ignoreMissingFile(() => unlinkSync(toFile(path)));

  return {
    // On macOS this starts a process, so it waits until a file needs it.
    get ownerId() {
      return (ownerId ??= findOwnerId(process.pid) ?? process.pid);
    },
    isOtherOwnerRunning,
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
      const file = followLinks(toFile(path));
      mkdirSync(dirname(file), { recursive: true });
      appendFileSync(file, bytes);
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
