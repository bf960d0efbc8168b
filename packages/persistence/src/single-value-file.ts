import type { FileFormat } from './file-format.ts';
import type { VersionedFiles } from './versioned-files.ts';

/** A file that holds one value and is read once. If several games save it, the last save is kept. */
export interface SingleValueFile<T> {
  load(): T | null;
  /** If the file cannot be written, `load` still returns the value until the game closes. */
  save(value: T): void;
}

export function openSingleValueFile<T extends object>(
  files: VersionedFiles,
  path: string,
  format: FileFormat<T>,
): SingleValueFile<T> {
  let current = files.load(path, format);
  return {
    load: () => current,
    save(value) {
      current = value;
      files.pendingWrites.attempt(path, format.name, () => files.write(path, format, value));
    },
  };
}
