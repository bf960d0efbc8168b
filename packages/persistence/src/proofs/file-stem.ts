import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { encodeUtf8 } from '@void-gladiator/shared';

const MAX_READABLE_LENGTH = 40;
const HASH_DIGITS = 12;

/**
 * Turns an id into a file name, without an extension, that is valid on any file system.
 * Two ids get the same name only if they differ in letter case alone.
 */
export function toFileStem(id: string): string {
  const lowerCaseId = id.toLowerCase();
  const readable = lowerCaseId.replace(/[^a-z\d]+/g, '_').slice(0, MAX_READABLE_LENGTH);
  const hash = bytesToHex(sha256(encodeUtf8(lowerCaseId))).slice(0, HASH_DIGITS);
  return `${readable}-${hash}`;
}
