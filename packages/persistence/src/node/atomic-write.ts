import {
  chmodSync,
  chownSync,
  close,
  fsync,
  mkdirSync,
  open,
  renameSync,
  statSync,
  unlinkSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { dirname } from 'node:path';
import { followLinks } from './follow-links.ts';
import { isMissingFileError } from './missing-file.ts';
import { isOtherProcessRunning } from './processes.ts';

/** A file that is being written is named `NAME.tmp-PID-RANDOM`. */
const TEMPORARY_FILE_NAME = /\.(?:json|txt|taken)\.tmp-(\d+)-[\da-f]{8}$/;
/** Release 0.1.0 names a share code's temporary file with a time and no process id. */
const OLD_TEMPORARY_FILE_NAME = /\.txt\.tmp-\d{10}[\da-f]{6}$/;

/** A rename can fail with these codes while a virus scanner or a backup has the file open. */
const BUSY_CODES = ['EACCES', 'EAGAIN', 'EBUSY', 'EPERM'];
/** How long such a rename is retried. The game is frozen meanwhile. */
const RENAME_RETRY_MS = 100;

/**
 * Writes a temporary file and renames it over `file`, so that a kill leaves the old contents or the
 * new. A symbolic link is followed, even to a missing file, and the file keeps its owner and mode.
 * With `flush`, the bytes reach the disk before the rename.
 */
export function writeFileAtomically(
  file: string,
  bytes: Uint8Array,
  { flush }: { flush: boolean },
): void {
  const target = followLinks(file);
  const old = ignoreErrors(() => statSync(target));
  if (old && !old.isFile()) throw new Error(`${target} is not a file`);
  if (!old) mkdirSync(dirname(target), { recursive: true });
  const temporary = createTemporaryName(target);
  try {
    // Unlike one `writeSync`, this goes on after a short write, until it has finished or failed.
    writeFileSync(temporary, bytes, { flush, mode: old?.mode });
    replaceFile(temporary, target, old);
  } catch (error) {
    ignoreErrors(() => unlinkSync(temporary));
    throw error;
  }
}

/** Renames `temporary` to `target`, with the owner and mode of the `old` file there, if there is one. */
export function replaceFile(temporary: string, target: string, old: Stats | undefined): void {
  if (old) {
    // Some file systems have no owners or modes, and only root may give a file to another user.
    ignoreErrors(() => chownSync(temporary, old.uid, old.gid));
    ignoreErrors(() => chmodSync(temporary, old.mode));
  }
  renameWithRetries(temporary, target);
}

/** Flushes a file to the disk on Node's thread pool. A file that has since been removed is skipped. */
export function flushInBackground(file: string, onError: (error: Error) => void): void {
  open(file, 'r', (openError, descriptor) => {
    if (openError) {
      if (!isMissingFileError(openError)) onError(openError);
      return;
    }
    fsync(descriptor, (syncError) => {
      close(descriptor, (closeError) => {
        const error = syncError ?? closeError;
        if (error) onError(error);
      });
    });
  });
}

/** Whether a file name is that of a temporary file which no running game is writing. */
export function isAbandonedTemporaryFile(name: string): boolean {
  const pid = TEMPORARY_FILE_NAME.exec(name)?.[1];
  if (pid === undefined) return OLD_TEMPORARY_FILE_NAME.test(name);
  return !isOtherProcessRunning(Number(pid));
}

function createTemporaryName(file: string): string {
  const random = Math.floor(Math.random() * 2 ** 32);
  return `${file}.tmp-${process.pid}-${random.toString(16).padStart(8, '0')}`;
}

function renameWithRetries(from: string, to: string): void {
  const deadlineMs = performance.now() + RENAME_RETRY_MS;
  for (;;) {
    try {
      return renameSync(from, to);
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (!BUSY_CODES.includes(code) || performance.now() >= deadlineMs) throw error;
    }
  }
}

export function ignoreErrors<T>(operation: () => T): T | undefined {
  try {
    return operation();
  } catch {
    return undefined;
  }
}
