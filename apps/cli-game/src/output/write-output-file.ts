import { accessSync, constants, createWriteStream, openSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { beginFileReplacement } from '@void-gladiator/persistence/node';

const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** The program that holds such a descriptor would not see a file that was put in its place. */
const DESCRIPTOR_PATH = /^\/(?:dev\/(?:std(?:out|err)|fd\/\d+)|proc\/\w+\/fd\/\d+)$/;
/** The file itself may still be writable: its folder is read-only, or its name has no room to grow. */
const NO_TEMPORARY_FILE_CODES = ['EACCES', 'EPERM', 'EROFS', 'ENAMETOOLONG'];

type Chunks = Iterable<string | Uint8Array>;

/**
 * Writes a file that the user has named. If that fails or is interrupted, an existing file is kept,
 * unless it is one that can only be written in place.
 */
export async function writeOutputFile(file: string, chunks: Chunks): Promise<void> {
  const writeInPlace = (): Promise<void> => pipeline(chunks, createWriteStream(file));
  const existing = statSync(file, { throwIfNoEntry: false });
  // A device or a pipe cannot be replaced.
  if (DESCRIPTOR_PATH.test(file) || (existing && !existing.isFile())) return writeInPlace();
  if (existing) accessSync(file, constants.W_OK);
  try {
    await replaceFile(file, chunks);
  } catch (error) {
    const { syscall, code = '' } = error as NodeJS.ErrnoException;
    if (syscall !== 'open' || !NO_TEMPORARY_FILE_CODES.includes(code)) throw error;
    await writeInPlace();
  }
}

async function replaceFile(file: string, chunks: Chunks): Promise<void> {
  const { temporary, mode, commit, abort } = beginFileReplacement(file);
  const abortAndEnd = (signal: NodeJS.Signals): void => {
    abort();
    process.kill(process.pid, signal);
  };
  for (const signal of INTERRUPTS) process.once(signal, abortAndEnd);
  try {
    const fd = openSync(temporary, 'w', mode);
    await pipeline(chunks, createWriteStream(temporary, { fd, flush: true }));
    commit();
  } catch (error) {
    abort();
    throw error;
  } finally {
    for (const signal of INTERRUPTS) process.off(signal, abortAndEnd);
  }
}
