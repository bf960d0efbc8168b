import { homedir } from 'node:os';
import type { NamedFileReadResult } from '@void-gladiator/client';
import { readFileWithLimit } from '@void-gladiator/persistence/node';

/** These errors mean that no file can have the name. */
const BAD_NAME_CODES = ['ENOTDIR', 'ENAMETOOLONG'];

/** A name that was typed on a screen has not been through a shell, so `~/` is expanded here. */
export function readNamedFile(typedName: string, maxBytes: number): NamedFileReadResult {
  const name = typedName.replace(/^~(?=\/)/, homedir);
  try {
    return { name, ...readFileWithLimit(name, maxBytes) };
  } catch (error) {
    const cause = String((error as NodeJS.ErrnoException).code);
    return BAD_NAME_CODES.includes(cause)
      ? { name, kind: 'missing' }
      : { name, kind: 'unreadable', cause };
  }
}
