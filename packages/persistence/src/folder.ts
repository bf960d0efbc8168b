import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, statSync, unlinkSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { uptime } from 'node:os';
import { dirname, join } from 'node:path';
import { replaceControls } from '@void-gladiator/protocol';
import { writeFileSync } from 'atomically';
import { decode, encode, type Format } from './format.ts';
import { isAnotherProcess } from './processes.ts';

const MAX_FILE_MIB = 1;
const MIB = 1024 * 1024;
/** How long a refused write is retried. The game stands still meanwhile. */
const WRITE_RETRY_MS = 100;
/** A file being written: `NAME.json.tmp-PID-RANDOM`. */
const TEMPORARY_FILE = /\.json\.tmp-(\d+)-[\da-f]{8}$/;

const largestMib = (format: Format<object>): number => format.largestMib ?? MAX_FILE_MIB;

const temporaryName = (file: string): string =>
  `${file}.tmp-${process.pid}-${randomUUID().slice(0, 8)}`;

export type Reading<T> =
  | { kind: 'valid'; value: T }
  /** Nothing is there, or no longer: the name is free. */
  | { kind: 'absent' }
  /** Something is there that must not be replaced. */
  | { kind: 'untouchable' };

/** The data folder, with paths relative to it. Each problem becomes one notice; nothing throws. */
export interface Folder {
  root: string;
  list(subfolder: string): string[];
  read<T extends object>(path: string, format: Format<T>): Reading<T>;
  /** The value that `read` finds, or `null` if it finds none. */
  load<T extends object>(path: string, format: Format<T>): T | null;
  /** Whether a listing of it, or a file in it, could not be read: what is known is not all. */
  hasUnread(subfolder: string): boolean;
  /** Writes atomically, unless what is there is untouchable. Returns whether it did. */
  write<T extends object>(path: string, format: Format<T>, value: T): boolean;
  /** As `write`, but leaves the wait for the disk to another thread: for the middle of a fight. */
  jot<T extends object>(path: string, format: Format<T>, value: T): void;
  /** Writes plain text for the player to take away. Gives the file's full name, if it did. */
  hand(path: string, text: string): string | null;
  /** A notice that a sound file is left unused. */
  passOver(path: string, cause: string): void;
  /** Returns whether it did. Of several games that rename one file, one does. */
  rename(from: string, to: string): boolean;
  /** Whether the process that a file is named for is another game, and still running. */
  isHeldElsewhere(path: string, pid: number): boolean;
  remove(path: string): void;
  /** Removes what killed games left half written. */
  sweep(subfolder: string): void;
}

const ABSENT = { kind: 'absent' } as const;
const UNTOUCHABLE = { kind: 'untouchable' } as const;

export function openFolder(root: string, notify: (notice: string) => void): Folder {
  const told = new Set<string>();
  const partlyRead = new Set<string>();

  function tell(notice: string, problem = notice): void {
    if (told.has(problem)) return;
    told.add(problem);
    notify(replaceControls(notice));
  }

  /** One cause, such as a full disk, is one problem however many files it affects. */
  function tellFailure(error: unknown): void {
    const { code, message } = error as NodeJS.ErrnoException;
    tell(`Cannot keep data in ${root} (${message}). Changes last until the game closes.`, code);
  }

  function readFile<T extends object>(file: string, format: Format<T>): Reading<T> {
    const stats = statSync(file);
    if (!stats.isFile()) return setAside(file);
    if (stats.size > largestMib(format) * MIB) {
      tell(`${file} is over the limit of ${largestMib(format)} MiB, and was left unread.`);
      return UNTOUCHABLE;
    }
    const decoded = decode(format, readFileSync(file));
    switch (decoded.kind) {
      case 'valid':
        return decoded;
      case 'damaged':
        if (!format.readHandWritten) return setAside(file);
        tell(`${file} is not used or changed until you mend or delete it: ${decoded.cause}`);
        return UNTOUCHABLE;
      case 'newer':
        tell(`A newer release saved ${format.name} in ${root}. This one leaves that data alone.`);
        return UNTOUCHABLE;
    }
  }

  function setAside(file: string): Reading<never> {
    const aside = `${file}.damaged-${randomUUID()}`;
    renameSync(file, aside);
    tell(`A damaged file was set aside as ${aside}`);
    return ABSENT;
  }

  function read<T extends object>(path: string, format: Format<T>): Reading<T> {
    try {
      const reading = readFile(join(root, path), format);
      if (reading.kind === 'untouchable') partlyRead.add(dirname(path));
      return reading;
    } catch (error) {
      if (isMissing(error)) return ABSENT;
      tellFailure(error);
      partlyRead.add(dirname(path));
      return UNTOUCHABLE;
    }
  }

  /** Returns whether the step went through. A missing file is no problem to tell of. */
  function attempt(step: () => void): boolean {
    try {
      step();
      return true;
    } catch (error) {
      if (!isMissing(error)) tellFailure(error);
      return false;
    }
  }

  function list(subfolder: string): string[] {
    try {
      return readdirSync(join(root, subfolder));
    } catch (error) {
      if (isMissing(error)) return [];
      tellFailure(error);
      partlyRead.add(subfolder);
      return [];
    }
  }

  function replace<T extends object>(
    path: string,
    format: Format<T>,
    value: T,
    options: { fsync: boolean },
  ): boolean {
    if (read(path, format).kind === 'untouchable') return false;
    try {
      const text = encode(format, value);
      if (Buffer.byteLength(text) > largestMib(format) * MIB) {
        throw new Error(`${format.name} over the limit of ${largestMib(format)} MiB`);
      }
      const settings = { ...options, timeout: WRITE_RETRY_MS, tmpCreate: temporaryName };
      writeFileSync(join(root, path), text, settings);
      return true;
    } catch (error) {
      tellFailure(error);
      return false;
    }
  }

  const remove = (path: string): boolean => attempt(() => unlinkSync(join(root, path)));

  return {
    root,
    read,
    load(path, format) {
      const reading = read(path, format);
      return reading.kind === 'valid' ? reading.value : null;
    },
    list,
    remove,
    hasUnread: (subfolder) => partlyRead.has(subfolder),
    write: (path, format, value) => replace(path, format, value, { fsync: true }),
    jot(path, format, value) {
      if (!replace(path, format, value, { fsync: false })) return;
      flush(join(root, path)).catch((error: unknown) => isMissing(error) || tellFailure(error));
    },
    hand(path, text) {
      const file = join(root, path);
      return attempt(() => writeFileSync(file, text, { timeout: WRITE_RETRY_MS })) ? file : null;
    },
    passOver: (path, cause) => tell(`${join(root, path)} is kept but not used. ${cause}`),
    rename: (from, to) => attempt(() => renameSync(join(root, from), join(root, to))),
    isHeldElsewhere(path, pid) {
      if (!isAnotherProcess(pid)) return false;
      // A process id from before the computer started is some other program's by now.
      let changedMs = Date.now();
      attempt(() => (changedMs = statSync(join(root, path)).ctimeMs));
      return changedMs > Date.now() - uptime() * 1000;
    },
    sweep(subfolder) {
      for (const name of list(subfolder)) {
        const pid = TEMPORARY_FILE.exec(name)?.[1];
        if (pid !== undefined && !isAnotherProcess(Number(pid))) remove(join(subfolder, name));
      }
    },
  };
}

async function flush(file: string): Promise<void> {
  const handle = await open(file, 'r+');
  await handle.sync().finally(() => handle.close());
}

function isMissing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ENOENT';
}
