import { readFileSync, statSync } from 'node:fs';
import { type FileReadResult, tryReadFile } from '../file-read-result.ts';
import type { StorageReadResult } from '../storage.ts';
import { ignoreMissingFile } from './missing-file.ts';

/** Checks the file's type and size first, so that a pipe or a huge file cannot hang the game. */
export function readFileWithLimit(file: string, maxBytes: number): StorageReadResult {
  const stats = ignoreMissingFile(() => statSync(file));
  if (!stats) return { kind: 'missing' };
  if (!stats.isFile()) return { kind: 'not_a_file' };
  if (stats.size > maxBytes) return { kind: 'too_large' };
  const bytes = ignoreMissingFile(() => readFileSync(file));
  return bytes ? { kind: 'file', bytes } : { kind: 'missing' };
}

/** Reads a file that the user has named, which may be outside the data folder. Never throws. */
export function readUserFile(file: string, maxBytes: number): FileReadResult {
  return tryReadFile(file, maxBytes, () => readFileWithLimit(file, maxBytes));
}
