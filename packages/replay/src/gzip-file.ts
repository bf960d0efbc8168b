// A replay file is a series of gzip members: complete gzip streams, one after another, each with
// its own checksum. A killed game therefore loses only the text that it had not flushed.
import { BYTES_PER_MIB, decodeUtf8, encodeUtf8 } from '@void-gladiator/shared';
import {
  Deflate,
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
/** What to say of an exported page, which holds a replay but is not read as one. */
export const IS_A_PAGE =
  'is a web page. If it plays a run, open it in a browser and choose Save the replay.';
/** The first bytes of files that may hold a replay in a form that is not read, and what to do. */
const UNREADABLE_FORMS = [
  { magic: [0xff, 0xfe], problem: 'is UTF-16 text. Save it as UTF-8.' },
  { magic: [0xfe, 0xff], problem: 'is UTF-16 text. Save it as UTF-8.' },
  { magic: [0x50, 0x4b, 0x03, 0x04], problem: 'is a ZIP archive. Extract the replay from it.' },
  { magic: [...encodeUtf8('<!doctype html')], problem: IS_A_PAGE },
];
/** An unzipped replay's header begins within this many bytes. */
const HEADER_SEARCH_BYTES = 4096;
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
  /** Appends the text written since the last flush, as one gzip member. */
  flush(): void;
}

export function createReplayCompressor(append: (bytes: Uint8Array) => void): ReplayCompressor {
  let member: Deflate | null = null;
  return {
    // Text is compressed as it comes, since a second of it at once would delay a frame.
    write(text) {
      if (text === '') return;
      // With `legacyHash` off, pako gives the same bytes as Node's zlib, and smaller files.
      member ??= new Deflate({ gzip: true, legacyHash: false });
      member.push(encodeUtf8(text), false);
    },
    flush() {
      if (!member) return;
      member.push(new Uint8Array(), true);
      append(member.result);
      member = null;
    },
  };
}

/**
 * Decompresses a replay file, and stops with a `ReplayError` as soon as it passes `maxBytes`.
 * A file that is cut short gives everything before the cut. A damaged file gives the members before
 * the damage, or a `ReplayError` if there are none. A file that was already unzipped is returned as is.
 */
export function unpackReplayFile(
  { name, bytes }: ReplayFile,
  maxBytes: number = REPLAY_LIMITS.bytes,
): Uint8Array {
  if (!startsWith(bytes, GZIP_MAGIC)) return checkUnzippedFile({ name, bytes }, maxBytes);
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
    if (stream.next_out > maxBytes) throw createSizeError(name, maxBytes);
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

const startsWith = (bytes: Uint8Array, magic: readonly number[]): boolean =>
  magic.every((byte, index) => bytes[index] === byte);

const createSizeError = (name: string, maxBytes: number): ReplayError =>
  new ReplayError(`${name} is over the limit of ${maxBytes / BYTES_PER_MIB} MiB when unpacked.`);

/** Reads only the start of the file, so that a large file of another kind is refused at once. */
function checkUnzippedFile({ name, bytes }: ReplayFile, maxBytes: number): Uint8Array {
  if (!/^\s*\{/.test(decodeUtf8(bytes.subarray(0, HEADER_SEARCH_BYTES)))) {
    const form = UNREADABLE_FORMS.find(({ magic }) => startsWith(bytes, magic));
    throw new ReplayError(`${name} ${form?.problem ?? 'is not a replay.'}`);
  }
  if (bytes.length > maxBytes) throw createSizeError(name, maxBytes);
  return bytes;
}

function growOutput(stream: ZStream, size: number): void {
  const output = new Uint8Array(size);
  if (stream.next_out > 0) output.set(stream.output);
  stream.output = output;
  stream.avail_out = size - stream.next_out;
}
