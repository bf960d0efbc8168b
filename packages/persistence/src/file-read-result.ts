import { BYTES_PER_MIB } from '@void-gladiator/shared';
import { getErrorCode, type StorageReadResult } from './storage.ts';

/** A file's display name and bytes, or a sentence that tells the player why it cannot be opened. */
export type FileReadResult =
  { ok: true; name: string; bytes: Uint8Array } | { ok: false; message: string };

/** Calls `read`, and turns each way that it can fail, and an empty file, into a message. */
export function tryReadFile(
  name: string,
  maxBytes: number,
  read: () => StorageReadResult,
): FileReadResult {
  const fail = (cause: string): FileReadResult => ({ ok: false, message: `${name} ${cause}.` });
  try {
    const result = read();
    switch (result.kind) {
      case 'file':
        return result.bytes.length > 0 ? { ok: true, name, bytes: result.bytes } : fail('is empty');
      case 'missing':
        return fail('does not exist');
      case 'not_a_file':
        return fail('is not a file');
      case 'too_large':
        return fail(`is over the limit of ${maxBytes / BYTES_PER_MIB} MiB`);
    }
  } catch (error) {
    return fail(`cannot be read (${getErrorCode(error)})`);
  }
}
