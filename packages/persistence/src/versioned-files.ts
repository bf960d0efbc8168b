import { replaceControlCharacters } from '@void-gladiator/protocol';
import { BYTES_PER_MIB, encodeUtf8 } from '@void-gladiator/shared';
import { decodeFile, encodeFile, maxMib, type FileFormat } from './file-format.ts';
import { createPendingWrites, type PendingWrites } from './pending-writes.ts';
import type { Storage } from './storage.ts';
import type { StoreOptions } from './store-options.ts';

export type VersionedReadResult<T> =
  | { kind: 'valid'; value: T }
  /** There is no such file, or it was damaged and has been renamed. The path is free to write. */
  | { kind: 'missing' }
  /** The file cannot be used and must not be replaced: it is from a newer release, for example. */
  | { kind: 'unreadable' };

/** Reads and writes versioned files in a `Storage`. Nothing throws: each problem becomes one notice. */
export interface VersionedFiles {
  /** The number with which this game marks files as its own. */
  readonly ownerId: number;
  /** See `Storage.writesBehind`. */
  readonly writesBehind: boolean;
  readonly pendingWrites: PendingWrites;
  isOtherOwnerRunning(ownerId: number): boolean;
  list(folder: string): string[];
  read<T extends object>(path: string, format: FileFormat<T>): VersionedReadResult<T>;
  /** Returns the file's value, or `null` if the file is missing or unreadable. */
  load<T extends object>(path: string, format: FileFormat<T>): T | null;
  /** Whether listing the folder, or reading a file in it, has failed since the game started. */
  hasUnreadableFiles(folder: string): boolean;
  /** Writes atomically, but never over an unreadable file. Returns whether the file was written. */
  write<T extends object>(path: string, format: FileFormat<T>, value: T): boolean;
  /** Like `write`, but does not wait for the disk, so it can be called in the middle of a fight. */
  writeWithoutSync<T extends object>(path: string, format: FileFormat<T>, value: T): boolean;
  /** Writes plain text for the player to copy. Returns the file's display name, or `null` on failure. */
  exportText(path: string, text: string): string | null;
  /** Writes a file that is not JSON, atomically. Returns whether it was written. */
  writeBytes(path: string, bytes: Uint8Array): boolean;
  /** Returns whether all of the bytes were added. If not, the file may end with some of them. */
  append(path: string, bytes: Uint8Array): boolean;
  /** Tells the player why a readable file is not being used. */
  warnUnused(path: string, cause: string): void;
  /** Returns whether the file was renamed. When several games rename one file, only one succeeds. */
  rename(from: string, to: string): boolean;
  /** Returns whether the file is gone. */
  remove(path: string): boolean;
  /** Deletes the temporary files that killed games left in a folder. */
  removeUnfinishedWrites(folder: string): void;
}

const MISSING = { kind: 'missing' } as const;
const UNREADABLE = { kind: 'unreadable' } as const;

const parentFolder = (path: string): string => path.split('/').slice(0, -1).join('/');

export function openVersionedFiles(
  storage: Storage,
  { notify, freshId }: StoreOptions,
): VersionedFiles {
  const rootName = storage.displayName('');
  const reportedProblems = new Set<string>();
  const foldersWithUnreadableFiles = new Set<string>();

  function notifyOnce(notice: string, problem = notice): void {
    if (reportedProblems.has(problem)) return;
    reportedProblems.add(problem);
    notify(replaceControlCharacters(notice));
  }

  /** One error code, such as that of a full disk, gives one notice however many files it affects. */
  function reportError(error: unknown, path = ''): void {
    const { code, message } = error as Error & { code?: string };
    const isDiskFull = code === 'ENOSPC' || code === 'EDQUOT';
    const place = isDiskFull ? rootName : storage.displayName(path.replace(/\/.*/, ''));
    // Node ends its message with the system call and a path, which is often a temporary file's.
    const cause = code === undefined ? message : message.replace(/, .*/s, '');
    notifyOnce(`Cannot keep data in ${place} (${cause}). New data may be lost.`, code);
  }

  /** Returns the result of `operation`. If it throws, reports the error and returns `undefined`. */
  function attempt<T>(path: string, operation: () => T): T | undefined {
    try {
      return operation();
    } catch (error) {
      reportError(error, path);
      return undefined;
    }
  }

  function succeeds(path: string, operation: () => void): boolean {
    const result = attempt(path, () => {
      operation();
      return true;
    });
    return result ?? false;
  }

  function renameDamagedFile(path: string): VersionedReadResult<never> {
    const newPath = `${path}.damaged-${freshId()}`;
    if (storage.rename(path, newPath)) {
      notifyOnce(`A damaged file was set aside as ${storage.displayName(newPath)}`);
    }
    return MISSING;
  }

  function readOrThrow<T extends object>(
    path: string,
    format: FileFormat<T>,
  ): VersionedReadResult<T> {
    const name = storage.displayName(path);
    const file = storage.read(path, maxMib(format) * BYTES_PER_MIB);
    if (file.kind === 'missing') return MISSING;
    if (file.kind === 'not_a_file') return renameDamagedFile(path);
    if (file.kind === 'too_large') {
      notifyOnce(`${name} is over the limit of ${maxMib(format)} MiB, and was left unread.`);
      return UNREADABLE;
    }
    const decoded = decodeFile(format, file.bytes);
    switch (decoded.kind) {
      case 'valid':
        return decoded;
      case 'damaged':
        if (!format.parseHandEdited) return renameDamagedFile(path);
        notifyOnce(`${name} is not used or changed until you mend or delete it: ${decoded.cause}`);
        return UNREADABLE;
      case 'newer':
        notifyOnce(
          `A newer release saved ${format.name} in ${rootName}. This one leaves that data alone.`,
        );
        return UNREADABLE;
    }
  }

  function read<T extends object>(path: string, format: FileFormat<T>): VersionedReadResult<T> {
    const result = attempt(path, () => readOrThrow(path, format)) ?? UNREADABLE;
    if (result.kind === 'unreadable') foldersWithUnreadableFiles.add(parentFolder(path));
    return result;
  }

  function replace<T extends object>(
    path: string,
    format: FileFormat<T>,
    value: T,
    method: 'write' | 'writeWithoutSync',
  ): boolean {
    if (read(path, format).kind === 'unreadable') return false;
    return succeeds(path, () => {
      const bytes = encodeFile(format, value);
      if (bytes.length > maxMib(format) * BYTES_PER_MIB) {
        throw new Error(`${format.name} over the limit of ${maxMib(format)} MiB`);
      }
      storage[method](path, bytes);
    });
  }

  storage.onBackgroundError(reportError);

  return {
    get ownerId() {
      return storage.ownerId;
    },
    writesBehind: storage.writesBehind ?? false,
    pendingWrites: createPendingWrites(),
    // When in doubt, the file is treated as another game's, and so left alone.
    isOtherOwnerRunning: (ownerId) =>
      attempt('', () => storage.isOtherOwnerRunning(ownerId)) ?? true,
    list(folder) {
      const names = attempt(folder, () => storage.list(folder));
      if (!names) foldersWithUnreadableFiles.add(folder);
      return names ?? [];
    },
    read,
    load(path, format) {
      const result = read(path, format);
      return result.kind === 'valid' ? result.value : null;
    },
    hasUnreadableFiles: (folder) => foldersWithUnreadableFiles.has(folder),
    write: (path, format, value) => replace(path, format, value, 'write'),
    writeWithoutSync: (path, format, value) => replace(path, format, value, 'writeWithoutSync'),
    exportText: (path, text) =>
      succeeds(path, () => storage.write(path, encodeUtf8(text)))
        ? storage.displayName(path)
        : null,
    writeBytes: (path, bytes) => succeeds(path, () => storage.write(path, bytes)),
    append: (path, bytes) => succeeds(path, () => storage.append(path, bytes)),
    warnUnused: (path, cause) =>
      notifyOnce(`${storage.displayName(path)} is kept but not used. ${cause}`),
    rename: (from, to) => attempt(from, () => storage.rename(from, to)) ?? false,
    remove: (path) => succeeds(path, () => storage.remove(path)),
    removeUnfinishedWrites: (folder) =>
      attempt(folder, () => storage.removeUnfinishedWrites(folder)),
  };
}
