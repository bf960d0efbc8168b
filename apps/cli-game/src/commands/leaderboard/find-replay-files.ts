import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { escapeControlCharacters } from '@void-gladiator/shared';
import { CommandError } from '../../errors-and-exit-codes.ts';

const MAX_REPLAY_FILES = 1000;
const REPLAY_ENDING = /\.(vgr|jsonl)(\.gz)?$/i;

const FOLDER_FAULTS: Partial<Record<string, string>> = {
  ENOENT: 'does not exist',
  ENOTDIR: 'is not a folder. The verify command checks one file',
};

/** Each path is relative to the folder that was searched. */
export interface FolderContents {
  /** In the order of their names, with numbers in order too, as in `part9` and `part10`. */
  replays: string[];
  /** The other files, and the folders that were not searched. */
  ignored: string[];
}

/** Leaves out hidden entries, which are what sync programs and macOS add to a shared folder. */
const listEntries = (folder: string): string[] =>
  readdirSync(folder).filter((name) => !name.startsWith('.'));

/** A file, or a folder that cannot be read, stands for itself. */
function expandEntry(folder: string, name: string): string[] {
  try {
    return listEntries(join(folder, name)).map((inner) => join(name, inner));
  } catch {
    return [name];
  }
}

function listFolder(folder: string): string[] {
  try {
    return listEntries(folder);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    const fault = FOLDER_FAULTS[code] ?? `cannot be read (${code})`;
    throw new CommandError(`${escapeControlCharacters(folder)} ${fault}.`);
  }
}

/** Searches the folder and the folders directly in it, since each friend may have their own. */
export function findReplayFiles(folder: string): FolderContents {
  const paths = listFolder(folder)
    .flatMap((name) => expandEntry(folder, name))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
  const replays = paths.filter((path) => REPLAY_ENDING.test(path));
  if (replays.length > MAX_REPLAY_FILES)
    throw new CommandError(
      `${escapeControlCharacters(folder)} has ${replays.length} replays, and the limit is ${MAX_REPLAY_FILES}.`,
    );
  return { replays, ignored: paths.filter((path) => !REPLAY_ENDING.test(path)) };
}
