// Writes a file that the player asked for, so that a failure or Ctrl-C leaves no part of it.
import {
  accessSync,
  closeSync,
  constants,
  fsyncSync,
  openSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { onProcessExit } from '@void-gladiator/engine-loop/node';
import {
  followLinks,
  ignoreErrors,
  randomUuid,
  replaceFile,
} from '@void-gladiator/persistence/node';
import { escapeControlCharacters } from '@void-gladiator/shared';
import { CommandError } from '../errors-and-exit-codes.ts';

/** If `write` or `finish` fails, the file is discarded and a `CommandError` names the cause. */
export interface OutputFile {
  write(bytes: Uint8Array): void;
  /** Gives the file its name, replacing any earlier file. */
  finish(): void;
  /** Leaves any earlier file as it was. It never throws, and does nothing after `finish`. */
  discard(): void;
}

/** A name for a file that is already open, which its reader would lose if it were replaced. */
const DESCRIPTOR_PATH = /^\/dev\/std(?:out|err)$|^\/(?:dev|proc\/[^/]+)\/fd\/\d+$/;

const unfinishedFiles = new Set<OutputFile>();

function discardUnfinishedFiles(): void {
  for (const file of unfinishedFiles) file.discard();
}

/**
 * Writes under a temporary name until `finish`, and discards the file if the process ends first.
 * A symbolic link is followed. A device, a FIFO or `/dev/stdout` is written directly.
 */
export function openOutputFile(path: string): OutputFile {
  function explainFailure<T>(operation: () => T, cleanUp?: () => void): T {
    try {
      return operation();
    } catch (error) {
      cleanUp?.();
      const { code, errno = 0 } = error as NodeJS.ErrnoException;
      if (code === undefined) throw error;
      const [, cause = 'unknown error'] = getSystemErrorMap().get(errno) ?? [];
      throw new CommandError(`cannot write ${escapeControlCharacters(path)} (${code}): ${cause}.`);
    }
  }

  const file = explainFailure(() => {
    const old = statSync(path, { throwIfNoEntry: false });
    const isReplaceable = old ? old.isFile() : !/(?:^|\/)$/.test(path);
    return isReplaceable && !DESCRIPTOR_PATH.test(resolve(path))
      ? openReplacement(followLinks(path), old)
      : openDirectly(path, 'w');
  });
  return {
    write: (bytes) => explainFailure(() => file.write(bytes), file.discard),
    finish: () => explainFailure(file.finish, file.discard),
    discard: file.discard,
  };
}

function openDirectly(path: string, flags: string, mode?: number): OutputFile & { flush(): void } {
  const descriptor = openSync(path, flags, mode);
  let isOpen = true;
  function close(): void {
    if (!isOpen) return;
    isOpen = false;
    closeSync(descriptor);
  }
  return {
    // Unlike one `writeSync`, this goes on after a short write, until it has finished or failed.
    write: (bytes) => writeFileSync(descriptor, bytes),
    flush: () => fsyncSync(descriptor),
    finish: close,
    discard: () => ignoreErrors(close),
  };
}

function openReplacement(target: string, old: Stats | undefined): OutputFile {
  // A rename would replace even a read-only file.
  if (old) accessSync(target, constants.W_OK);
  // The target's own name may be too long to add to.
  const temporary = join(dirname(target), `void-gladiator-${randomUuid().slice(0, 8)}.tmp`);
  onProcessExit(discardUnfinishedFiles);
  const output = openDirectly(temporary, 'wx', old?.mode);
  const file: OutputFile = {
    write: output.write,
    finish() {
      output.flush();
      output.finish();
      replaceFile(temporary, target, old);
      unfinishedFiles.delete(file);
    },
    discard() {
      output.discard();
      if (unfinishedFiles.delete(file)) ignoreErrors(() => rmSync(temporary));
    },
  };
  unfinishedFiles.add(file);
  return file;
}
