import { accessSync, constants, createWriteStream, openSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { beginFileReplacement } from '@void-gladiator/persistence/node';

const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Writes a file that the user has named. If that fails or is interrupted, an existing file is kept. */
export async function writeOutputFile(
  file: string,
  chunks: Iterable<string | Uint8Array>,
): Promise<void> {
  const existing = statSync(file, { throwIfNoEntry: false });
  // A device or a pipe, such as /dev/stdout, cannot be replaced.
  if (existing && !existing.isFile()) return pipeline(chunks, createWriteStream(file));
  if (existing) accessSync(file, constants.W_OK);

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
