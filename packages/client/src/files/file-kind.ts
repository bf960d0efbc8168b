import { isBackupStart } from '@void-gladiator/persistence/backup';
import { decodeUtf8 } from '@void-gladiator/shared';

/** How much of a file `findFileKind` needs. */
export const FILE_START_BYTES = 4096;

/** `other` may be a pack's JSON, or any text with a share code somewhere in it. */
export type FileKind = 'replay' | 'backup' | 'unpacked_backup' | 'zip' | 'page' | 'other';

const GZIP_MAGIC = [0x1f, 0x8b];
const ZIP_MAGIC = [0x50, 0x4b, 0x03, 0x04];
const FORMAT_FIELD = /^\s*\{\s*"format"\s*:\s*"void-gladiator-(replay|backup)"/;
const EXPORTED_PAGE = /^<!doctype html>.*Void Gladiator<\/title>/s;

/** Tells a file's kind from its first bytes. Its name does not count. */
export function findFileKind(start: Uint8Array): FileKind {
  const startsWith = (magic: number[]): boolean => magic.every((byte, i) => start[i] === byte);
  if (startsWith(GZIP_MAGIC)) return isBackupStart(start) ? 'backup' : 'replay';
  if (startsWith(ZIP_MAGIC)) return 'zip';
  const text = decodeUtf8(start);
  if (EXPORTED_PAGE.test(text)) return 'page';
  const format = FORMAT_FIELD.exec(text)?.[1];
  if (format === undefined) return 'other';
  return format === 'replay' ? 'replay' : 'unpacked_backup';
}
