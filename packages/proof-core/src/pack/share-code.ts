// A share code is `VGP1-`, then a pack's JSON as a zlib stream, in Crockford's base 32. That
// alphabet ignores letter case, and zlib's checksum detects a code that is cut off or mistyped.
import { base32crockford } from '@scure/base';
import {
  BYTES_PER_MIB,
  decodeUtf8,
  encodeUtf8,
  inflateWithLimit,
  OutputTooLargeError,
} from '@void-gladiator/shared';
import { deflate } from 'pako';
import { PACK_LIMITS } from './limits.ts';
import { findCodeCandidates } from './find-share-codes.ts';
import { parsePackText } from './parse-pack-text.ts';
import type { Pack, PackResult } from './pack-types.ts';
import { packTooLargeResult, failedPackResult, quoteForMessage } from './errors.ts';

const VERSION = 1;
/** Base 32 takes 8 characters for 5 bytes, and no pack grows by a quarter when compressed. */
export const MAX_SHARE_CODE_LENGTH = 2 * PACK_LIMITS.bytes;

export function encodeShareCode({ source }: Pack): string {
  const compressed = deflate(encodeUtf8(JSON.stringify(source)), { level: 9 });
  return `VGP${VERSION}-${base32crockford.encode(compressed)}`;
}

/** For a text that is too long to search, which may be a pack or a mail with a small code in it. */
export const textTooLargeResult = (): PackResult =>
  failedPackResult(
    'too_large',
    `The text is over the limit of ${PACK_LIMITS.bytes / BYTES_PER_MIB} MB for a pack, or ${MAX_SHARE_CODE_LENGTH / BYTES_PER_MIB} MB for a code and the text round it.`,
  );

/** Decodes all the whole bytes. Other words may follow a code, so the digits can end anywhere. */
function decodeBase32(text: string): Uint8Array {
  const [digits = ''] = text.split('U', 1);
  const padded = digits.padEnd(Math.ceil(digits.length / 8) * 8, '0');
  return base32crockford.decode(padded).subarray(0, Math.floor((digits.length * 5) / 8));
}

/** Returns the JSON that the digits hold, or `null` if they are not a whole code. */
function unpack(digits: string): string | null {
  try {
    return decodeUtf8(inflateWithLimit(decodeBase32(digits), PACK_LIMITS.bytes));
  } catch (error) {
    if (error instanceof OutputTooLargeError) throw error;
    return null;
  }
}

function severalCodesResult(jsons: readonly string[]): PackResult {
  const titles = jsons
    .map(parsePackText)
    .map((result) => (result.ok ? quoteForMessage(result.pack.title) : 'a bad pack'));
  return failedPackResult(
    'several_codes',
    `There are codes for both ${titles.join(' and ')}, so copy only the one that you want.`,
  );
}

/**
 * Reads the code in a text, whatever is round it. A whole code wins over a damaged one. Returns
 * `null` if the text has none.
 */
export function decodeShareCode(text: string): PackResult | null {
  if (text.length > MAX_SHARE_CODE_LENGTH) return textTooLargeResult();
  const candidates = findCodeCandidates(text);
  if (candidates.length === 0) return null;
  const readable = candidates.filter(({ version }) => version <= VERSION);
  let jsons: string[];
  try {
    jsons = [...new Set(readable.flatMap(({ digits }) => unpack(digits) ?? []))];
  } catch {
    return packTooLargeResult();
  }
  if (jsons.length > 1) return severalCodesResult(jsons.slice(0, 2));
  if (jsons[0] !== undefined) return parsePackText(jsons[0]);
  return readable.length < candidates.length
    ? failedPackResult(
        'newer_code',
        'A newer release made this code, so update the game to read it.',
      )
    : failedPackResult(
        'bad_code',
        'The code is cut short, mistyped or mixed with other text, so copy all of it again.',
      );
}
