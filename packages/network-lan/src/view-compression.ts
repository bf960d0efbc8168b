// An encoded View is a JSON array. A large one is sent as a string instead: its JSON as a zlib
// stream, in base64. Each is compressed by itself, so that one result serves every guest.
import { base64 } from '@scure/base';
import { decodeUtf8, encodeUtf8, inflateWithLimit } from '@void-gladiator/shared';
import { deflate } from 'pako';
import { LAN_LIMITS } from './limits.ts';

/** A shorter View gains too little to be worth the host's time. */
const MIN_COMPRESSED_LENGTH = 800;
/** A View is a few kilobytes, and smaller tables are quicker to set up. The newer hash packs better. */
const DEFLATE_OPTIONS = { windowBits: 13, memLevel: 6, legacyHash: false };

export function compressView(encoded: readonly unknown[]): unknown {
  const json = JSON.stringify(encoded);
  return json.length < MIN_COMPRESSED_LENGTH
    ? encoded
    : base64.encode(deflate(encodeUtf8(json), DEFLATE_OPTIONS));
}

/** Throws a RangeError if the View is damaged, or unpacks to more than a line may hold. */
export function decompressView(sent: unknown): unknown {
  if (typeof sent !== 'string') return sent;
  try {
    const bytes = inflateWithLimit(base64.decode(sent), LAN_LIMITS.fromHost.maxLineLength);
    return JSON.parse(decodeUtf8(bytes));
  } catch (cause) {
    throw new RangeError('A compressed View is damaged.', { cause });
  }
}
