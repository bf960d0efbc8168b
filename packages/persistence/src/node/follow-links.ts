import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { ignoreMissingFile } from './missing-file.ts';

/** Linux's limit on the symbolic links in one path. */
const MAX_LINKS = 40;

/** Like `realpath`, but the file and its folders need not exist, and a link may point at nothing yet. */
export function followLinks(file: string): string {
  let linkCount = 0;

  function follow(path: string): string {
    const existing = ignoreMissingFile(() => realpathSync.native(path));
    if (existing !== undefined) return existing;
    if (dirname(path) === path) return path;
    const folder = follow(dirname(path));
    const entry = join(folder, basename(path));
    if (!lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink()) return entry;
    const target = readlinkSync(entry);
    if (++linkCount > MAX_LINKS) {
      throw Object.assign(new Error('ELOOP: too many symbolic links'), { code: 'ELOOP' });
    }
    // `join` would drop `name/..` from the target, which is wrong if `name` is a link.
    return follow(isAbsolute(target) ? target : `${folder}/${target}`);
  }

  return follow(file);
}
