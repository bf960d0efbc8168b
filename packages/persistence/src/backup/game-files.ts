// The files that a backup may hold. A restore writes and deletes these, and no others.
import { BYTES_PER_MIB } from '@void-gladiator/shared';
import { BESTIARY_FORMAT } from '../bestiary.ts';
import { CAREER_FORMAT } from '../career/career-progress.ts';
import { CHOSEN_TRIM_FORMAT } from '../career/chosen-trim.ts';
import { COOP_PROFILE_FORMAT } from '../coop-profile.ts';
import { DAILY_FILE_NAME, DAILY_FOLDER } from '../daily/daily-log.ts';
import { DAILY_FORMAT } from '../daily/daily-tries.ts';
import { decodeFile, maxMib, type FileFormat } from '../file-format.ts';
import { GHOST_FILE_NAME, GHOSTS_FOLDER } from '../ghost-folder.ts';
import { KEYBOARD_LAYOUT_FORMAT } from '../keyboard-layout.ts';
import { ATTEMPT_FORMAT, DRAFT_FORMAT, PACK_FORMAT } from '../proofs/formats.ts';
import { HINTED_WIN_FORMAT } from '../proofs/hinted-wins.ts';
import { WIN_FORMAT } from '../proofs/wins.ts';
import { COOP_MATCH_FORMAT, COOP_MATCHES_FOLDER } from '../records/coop-records.ts';
import { RUN_RECORD_FORMAT } from '../records/records.ts';
import { RESULT_FILE_NAME } from '../records/result-log.ts';
import { SAVED_RUN_FORMAT } from '../saved-runs/saved-run-files.ts';
import { SETTINGS_FORMAT } from '../settings/settings-format.ts';
import type { Storage } from '../storage.ts';

/** The bytes of each file, by its path in a `Storage`. */
export type GameFiles = ReadonlyMap<string, Uint8Array>;

interface FileKind {
  folder: string;
  /** No pattern allows a slash or a leading dot, so no path can lead out of its folder. */
  name: RegExp;
  /** Absent for a file that is not JSON. A replay is checked when it is watched. */
  format?: FileFormat<object>;
}

/** Co-op seats, the key repeat timing and sound failures belong to one computer, and are left out. */
const FILE_KINDS: readonly FileKind[] = [
  { folder: '', name: /^settings\.json$/, format: SETTINGS_FORMAT },
  { folder: '', name: /^trim\.json$/, format: CHOSEN_TRIM_FORMAT },
  { folder: '', name: /^bestiary\.json$/, format: BESTIARY_FORMAT },
  { folder: '', name: /^coop\.json$/, format: COOP_PROFILE_FORMAT },
  { folder: '', name: /^keyboard-layout\.json$/, format: KEYBOARD_LAYOUT_FORMAT },
  { folder: 'career', name: /^[\da-f-]+\.\d+\.json$/, format: CAREER_FORMAT },
  { folder: DAILY_FOLDER, name: DAILY_FILE_NAME, format: DAILY_FORMAT },
  { folder: 'runs', name: RESULT_FILE_NAME, format: RUN_RECORD_FORMAT },
  { folder: COOP_MATCHES_FOLDER, name: RESULT_FILE_NAME, format: COOP_MATCH_FORMAT },
  { folder: 'saved', name: /^[\w-]+(\.[1-9]\d*)?\.json$/, format: SAVED_RUN_FORMAT },
  { folder: 'proofs', name: /^draft\.json$/, format: DRAFT_FORMAT },
  { folder: 'proofs/wins', name: /^[\w-]+\.\d+\.json$/, format: WIN_FORMAT },
  { folder: 'proofs/hinted-wins', name: /^[\w-]+\.json$/, format: HINTED_WIN_FORMAT },
  { folder: 'proofs/attempts', name: /^[\w-]+\.json$/, format: ATTEMPT_FORMAT },
  { folder: 'proofs/packs', name: /^[\w-]+\.json$/, format: PACK_FORMAT },
  { folder: 'proofs/shared', name: /^[\w-]+\.txt$/ },
  { folder: GHOSTS_FOLDER, name: GHOST_FILE_NAME },
  { folder: 'replays', name: /^\d{8,}T\d{9}Z_[\w-]+_\d+\.vgr$/ },
];

const MAX_PATH_LENGTH = 200;

const prefixOf = ({ folder }: FileKind): string => (folder === '' ? '' : `${folder}/`);

const findKind = (path: string): FileKind | undefined =>
  FILE_KINDS.find(
    (kind) => path.startsWith(prefixOf(kind)) && kind.name.test(path.slice(prefixOf(kind).length)),
  );

export const isReplayPath = (path: string): boolean => path.endsWith('.vgr');

/** A saved run's name has an owner while a game plays it. This is its name once it is released. */
export const withoutRunOwner = (path: string): string =>
  path.replace(/^(saved\/[\w-]+)\.\d+\.json$/, '$1.json');

export type FileCheck = 'valid' | 'unknown' | 'too_large' | 'newer' | 'damaged';

/** Checks a file's path, and its contents as the game would when it loads them. */
export function checkGameFile(path: string, bytes: Uint8Array): FileCheck {
  const kind = path.length <= MAX_PATH_LENGTH ? findKind(path) : undefined;
  if (!kind) return 'unknown';
  if (!kind.format) return 'valid';
  if (bytes.length > maxMib(kind.format) * BYTES_PER_MIB) return 'too_large';
  return decodeFile(kind.format, bytes).kind;
}

function readOrThrow(storage: Storage): GameFiles {
  const paths = FILE_KINDS.flatMap((kind) =>
    storage
      .list(kind.folder)
      .filter((name) => kind.name.test(name))
      .sort()
      .reverse()
      .map((name) => prefixOf(kind) + name),
  );
  return new Map(
    paths.flatMap((path) => {
      const file = storage.read(path, Infinity);
      return file.kind === 'file' ? [[path, file.bytes]] : [];
    }),
  );
}

/**
 * Reads the game's files: replays last, and in each folder the latest name first. Returns `null` if
 * any cannot be read.
 */
export function readGameFiles(storage: Storage): GameFiles | null {
  try {
    return readOrThrow(storage);
  } catch {
    return null;
  }
}
