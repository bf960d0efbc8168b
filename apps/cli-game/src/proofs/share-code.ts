// A share code is `VGP1-`, then a pack's JSON as a zlib stream, in Crockford's base 32. That
// alphabet has no letter case, and the stream's checksum shows a cut or a slip.
import { deflateSync, inflateSync } from 'node:zlib';
import { base32crockford } from '@scure/base';
import {
  oversizedPack,
  type Pack,
  PACK_LIMITS,
  type PackReading,
  readPackText,
  refusedPack,
} from '@void-gladiator/proof-core';

const VERSION = 1;
const PREFIX = /^VGP(\d+)-/i;
/** Base 32 takes 8 characters for 5 bytes, and no pack grows by a quarter when compressed. */
export const MAX_SHARE_CODE_LENGTH = 2 * PACK_LIMITS.bytes;

/** Chat programs break a long word with spaces, some of them unseen. */
const closeUp = (text: string): string => text.replace(/[\s\p{Cf}]/gu, '');

export const isShareCode = (text: string): boolean => PREFIX.test(closeUp(text));

export const shareCodeOf = ({ source }: Pack): string =>
  `VGP${VERSION}-${base32crockford.encode(deflateSync(JSON.stringify(source), { level: 9 }))}`;

export function readShareCode(text: string): PackReading {
  const code = closeUp(text);
  if (code.length > MAX_SHARE_CODE_LENGTH) return oversizedPack();
  if (Number(PREFIX.exec(code)?.[1]) > VERSION) {
    return refusedPack(
      'newer_code',
      'A newer release made this code, so update the game to read it.',
    );
  }
  let json: Buffer;
  try {
    const packed = base32crockford.decode(code.replace(PREFIX, ''));
    json = inflateSync(packed, { maxOutputLength: PACK_LIMITS.bytes });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') return oversizedPack();
    return refusedPack('bad_code', 'The code is cut short or mistyped, so copy all of it again.');
  }
  return readPackText(json.toString());
}
