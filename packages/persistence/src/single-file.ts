import type { Folder } from './folder.ts';
import type { Format } from './format.ts';

/** One value in one file, read once. The last game to save wins. */
export interface SingleFile<T> {
  load(): T | null;
  /** The value holds for this game even if it cannot be written. */
  save(value: T): void;
}

export function openSingleFile<T extends object>(
  folder: Folder,
  path: string,
  format: Format<T>,
): SingleFile<T> {
  let current = folder.load(path, format);
  return {
    load: () => current,
    save(value) {
      current = value;
      folder.write(path, format, value);
    },
  };
}
