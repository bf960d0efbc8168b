// A share code is `VGP1-`, then a pack's JSON as a zlib stream, in Crockford's base 32. That
// alphabet ignores letter case, and zlib's checksum detects a code that is cut off or mistyped.
import { base32crockford } from '@scure/base';
import { decodeUtf8, encodeUtf8 } from '@void-gladiator/shared';
import { deflate, Inflate } from 'pako';
import { PACK_LIMITS } from './limits.ts';
import { parsePackText } from './normalize.ts';
import type { Pack, PackResult } from './pack-types.ts';
import { packTooLargeResult, failedPackResult } from './errors.ts';

const VERSION = 1;
const PREFIX = /^VGP(\d+)-/i;
/** Base 32 takes 8 characters for 5 bytes, and no pack grows by a quarter when compressed. */
export const MAX_SHARE_CODE_LENGTH = 2 * PACK_LIMITS.bytes;

/** Unless `windowBits` is given, pako accepts gzip as well as zlib. */
const INFLATE_OPTIONS = { windowBits: 15, chunkSize: 16 * 1024 };

/** Chat programs break up a long word with spaces, some of them invisible. */
const removeSpaces = (text: string): string => text.replace(/[\s\p{Cf}]/gu, '');

/** Checks only the prefix, so a damaged code still counts. */
export const isShareCode = (text: string): boolean => PREFIX.test(removeSpaces(text));

export function encodeShareCode({ source }: Pack): string {
  const compressed = deflate(encodeUtf8(JSON.stringify(source)), { level: 9 });
  return `VGP${VERSION}-${base32crockford.encode(compressed)}`;
}

class OutputTooLargeError extends Error {}

/** Throws as soon as the output passes `maxBytes`. Bytes after the stream's end are ignored. */
function inflateWithLimit(compressed: Uint8Array, maxBytes: number): Uint8Array {
  const inflater = new Inflate(INFLATE_OPTIONS);
  const storeChunk = inflater.onData.bind(inflater);
  let byteCount = 0;
  inflater.onData = (chunk) => {
    byteCount += chunk.length;
    if (byteCount > maxBytes) throw new OutputTooLargeError();
    storeChunk(chunk);
  };
  if (!inflater.push(compressed, true)) throw new Error(inflater.msg);
  return inflater.result;
}

export function decodeShareCode(text: string): PackResult {
  const code = removeSpaces(text);
  if (code.length > MAX_SHARE_CODE_LENGTH) return packTooLargeResult();
  if (Number(PREFIX.exec(code)?.[1]) > VERSION) {
    return failedPackResult(
      'newer_code',
      'A newer release made this code, so update the game to read it.',
    );
  }
  let json: Uint8Array;
  try {
    json = inflateWithLimit(base32crockford.decode(code.replace(PREFIX, '')), PACK_LIMITS.bytes);
  } catch (error) {
    if (error instanceof OutputTooLargeError) return packTooLargeResult();
    return failedPackResult(
      'bad_code',
      'The code is cut short or mistyped, so copy all of it again.',
    );
  }
  return parsePackText(decodeUtf8(json));
}
