import { Inflate } from 'pako';

/** Unless `windowBits` is given, pako accepts gzip as well as zlib. */
const INFLATE_OPTIONS = { windowBits: 15, chunkSize: 16 * 1024 };

export class OutputTooLargeError extends Error {}

/**
 * Unpacks a zlib stream. Throws if it is damaged, and as soon as the output passes `maxBytes`. Bytes
 * after the stream's end are ignored.
 */
export function inflateWithLimit(compressed: Uint8Array, maxBytes: number): Uint8Array {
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
