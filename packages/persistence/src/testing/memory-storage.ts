import type { Storage } from '../storage.ts';

/** The files that several in-memory games share. A folder exists while it has a file in it. */
export interface MemoryDisk {
  /** The bytes of each file, by path. */
  files: Map<string, Uint8Array>;
  /** While this is set, every change fails with the code EROFS. */
  isReadOnly: boolean;
  runningOwnerIds: Set<number>;
  lastOwnerId: number;
}

export interface MemoryStorage extends Storage {
  disk: MemoryDisk;
  /** Marks this game as no longer running, so that other games may claim its files. */
  exit(): void;
}

export function createMemoryDisk(): MemoryDisk {
  return { files: new Map(), isReadOnly: false, runningOwnerIds: new Set(), lastOwnerId: 0 };
}

/** Creates a `Storage` for tests. Each call stands for another running game on the same disk. */
export function createMemoryStorage(disk: MemoryDisk = createMemoryDisk()): MemoryStorage {
  const { files, runningOwnerIds } = disk;
  const ownerId = ++disk.lastOwnerId;
  runningOwnerIds.add(ownerId);

  function assertWritable(): void {
    if (!disk.isReadOnly) return;
    throw Object.assign(new Error('EROFS: read-only file system'), { code: 'EROFS' });
  }

  function list(folder: string): string[] {
    const prefix = folder === '' ? '' : `${folder}/`;
    const paths = [...files.keys()].filter((path) => path.startsWith(prefix));
    return [...new Set(paths.map((path) => path.slice(prefix.length).replace(/\/.*/, '')))];
  }

  function write(path: string, bytes: Uint8Array): void {
    assertWritable();
    files.set(path, new Uint8Array(bytes));
  }

  return {
    disk,
    exit() {
      runningOwnerIds.delete(ownerId);
    },
    ownerId,
    isOtherOwnerRunning: (otherId) => otherId !== ownerId && runningOwnerIds.has(otherId),
    displayName: (path) => (path === '' ? '/memory' : `/memory/${path}`),
    list,
    read(path, maxBytes) {
      const bytes = files.get(path);
      if (!bytes) return { kind: list(path).length > 0 ? 'not_a_file' : 'missing' };
      if (bytes.length > maxBytes) return { kind: 'too_large' };
      return { kind: 'file', bytes: new Uint8Array(bytes) };
    },
    write,
    writeWithoutSync: write,
    append(path, bytes) {
      assertWritable();
      const old = files.get(path) ?? new Uint8Array();
      const joined = new Uint8Array(old.length + bytes.length);
      joined.set(old);
      joined.set(bytes, old.length);
      files.set(path, joined);
    },
    rename(from, to) {
      assertWritable();
      const moved = [...files].filter(([path]) => path === from || path.startsWith(`${from}/`));
      for (const [path, bytes] of moved) {
        files.delete(path);
        files.set(to + path.slice(from.length), bytes);
      }
      return moved.length > 0;
    },
    remove(path) {
      assertWritable();
      files.delete(path);
    },
    // A write to memory is finished when its call returns, so these two have nothing to do.
    removeUnfinishedWrites() {},
    onBackgroundError() {},
  };
}
