// A replay file is a series of gzip members: complete gzip streams, one after another, each with
// its own checksum. A killed game therefore loses only the text that it had not flushed.
import { BYTES_PER_MIB, encodeUtf8 } from '@void-gladiator/shared';
import {
  gzip,
  Z_BUF_ERROR,
  Z_OK,
  Z_STREAM_END,
  Z_SYNC_FLUSH,
  zlibInflate,
  zlibInflateInit2,
  zlibInflateReset,
  ZStream,
} from 'pako';
import { REPLAY_LIMITS } from './format.ts';
import { ReplayError } from './replay-error.ts';

const GZIP_MAGIC = [0x1f, 0x8b];
/** zlib's code for a 32 KiB window (15) inside a gzip header and checksum (16). */
const GZIP_WINDOW_BITS = 15 + 16;
/** The first guess at the unpacked size, as a multiple of the file's size. */
const EXPECTED_COMPRESSION_RATIO = 8;

export interface ReplayFile {
  /** What error messages call the file. */
  name: string;
  bytes: Uint8Array;
}

export interface ReplayCompressor {
  write(text: string): void;
  /** Compresses the text written since the last flush, and appends it as one gzip member. */
  flush(): void;
}

export function createReplayCompressor(append: (bytes: Uint8Array) => void): ReplayCompressor {
  let pending = '';
  return {
    write(text) {
      pending += text;
    },
    flush() {
      if (pending === '') return;
      // With `legacyHash` off, pako gives the same bytes as Node's zlib, and smaller files.
      append(gzip(encodeUtf8(pending), { legacyHash: false }));
      pending = '';
    },
  };
}

/**
 * Decompresses a replay file, and stops with a `ReplayError` as soon as it passes `maxBytes`.
 * A file that is cut short gives everything before the cut. A damaged file gives the members before
 * the damage, or a `ReplayError` if there are none.
 */
export function unpackReplayFile(
  { name, bytes }: ReplayFile,
  maxBytes: number = REPLAY_LIMITS.bytes,
): Uint8Array {
  if (GZIP_MAGIC.some((byte, index) => bytes[index] !== byte)) {
    throw new ReplayError(`${name} is not a replay, which is a gzip file.`);
  }
  // pako's `inflate` has no size limit and returns nothing after an error, so zlib's API is used.
  const stream = new ZStream();
  zlibInflateInit2(stream, GZIP_WINDOW_BITS);
  stream.input = bytes;
  stream.avail_in = bytes.length;
  let wholeMembersEnd: number | null = null;

  for (;;) {
    if (stream.avail_out === 0) {
      const size = Math.max(stream.next_out * 2, bytes.length * EXPECTED_COMPRESSION_RATIO);
      growOutput(stream, Math.min(size, maxBytes + 1));
    }
    const status = zlibInflate(stream, Z_SYNC_FLUSH);
    if (stream.next_out > maxBytes) {
      const limit = `${maxBytes / BYTES_PER_MIB} MiB`;
      throw new ReplayError(`${name} is over the limit of ${limit} when unpacked.`);
    }
    if (status === Z_STREAM_END) {
      wholeMembersEnd = stream.next_out;
      zlibInflateReset(stream);
    } else if (status !== Z_OK && status !== Z_BUF_ERROR) {
      if (wholeMembersEnd === null) throw new ReplayError(`${name} is damaged (${stream.msg}).`);
      return stream.output.subarray(0, wholeMembersEnd);
    } else if (stream.avail_out > 0) {
      // zlib stopped with room left in the output, so the input has run out.
      return stream.output.subarray(0, stream.next_out);
    }
  }
}

function growOutput(stream: ZStream, size: number): void {
  const output = new Uint8Array(size);
  if (stream.next_out > 0) output.set(stream.output);
  stream.output = output;
  stream.avail_out = size - stream.next_out;
}
