import { createHash } from 'node:crypto';

const READABLE_LENGTH = 40;
const HASH_DIGITS = 12;

/** A name that any file system takes, and that only this id has, whatever its letter case. */
export function fileStem(id: string): string {
  const folded = id.toLowerCase();
  const readable = folded.replace(/[^a-z\d]+/g, '_').slice(0, READABLE_LENGTH);
  return `${readable}-${createHash('sha256').update(folded).digest('hex').slice(0, HASH_DIGITS)}`;
}
