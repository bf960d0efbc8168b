import { appendFileSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { constants, gunzipSync, gzipSync } from 'node:zlib';

const MIB = 1024 * 1024;
const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);
/** How zlib opens every member: the magic, deflate, no flags and no time. */
const MEMBER_START = Buffer.from([...GZIP_MAGIC, 8, 0, 0, 0, 0, 0]);

/** A gzip file of many members, each whole in itself, so that a kill loses only what is unflushed. */
export interface ReplayWriter {
  write(text: string): void;
  flush(): void;
}

/** After one failure it writes no more: a replay with a hole in it could not be played. */
export function createReplayWriter(file: string, onFailure: (error: Error) => void): ReplayWriter {
  let pending = '';
  let hasFailed = false;
  return {
    write(text) {
      if (!hasFailed) pending += text;
    },
    flush() {
      if (pending === '') return;
      try {
        mkdirSync(dirname(file), { recursive: true });
        appendFileSync(file, gzipSync(pending));
      } catch (error) {
        hasFailed = true;
        onFailure(error as Error);
      }
      pending = '';
    },
  };
}

/** A `cause` follows the file's name in a sentence. */
export type Unpacked = { kind: 'unpacked'; bytes: Uint8Array } | { kind: 'refused'; cause: string };

const refused = (cause: string): Unpacked => ({ kind: 'refused', cause });

const overLimit = (mostBytes: number): string => `is over the limit of ${mostBytes / MIB} MiB`;

function causeOf({ code, message }: NodeJS.ErrnoException, mostBytes: number): string {
  if (code === 'ENOENT') return 'does not exist';
  if (code === 'ERR_BUFFER_TOO_LARGE') return `${overLimit(mostBytes)} when unpacked`;
  return code?.startsWith('Z_') ? `is damaged (${message})` : `cannot be read (${code})`;
}

const isDamage = (error: unknown): boolean =>
  (error as NodeJS.ErrnoException).code?.startsWith('Z_') ?? false;

/** The members before the damage. zlib gives nothing when it fails, so they are found by halving. */
function soundMembers(packed: Buffer, mostBytes: number): Buffer | null {
  let sound: Buffer | null = null;
  for (let low = 0, high = packed.length; low < high;) {
    const middle = Math.floor((low + high) / 2);
    const end = packed.lastIndexOf(MEMBER_START, middle);
    try {
      if (end > 0 && end >= low)
        sound = gunzipSync(packed.subarray(0, end), { maxOutputLength: mostBytes });
      low = middle + 1;
    } catch (error) {
      if (!isDamage(error)) throw error;
      high = end;
    }
  }
  return sound;
}

function unpack(packed: Buffer, mostBytes: number): Buffer {
  try {
    return gunzipSync(packed, { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: mostBytes });
  } catch (error) {
    const sound = isDamage(error) && soundMembers(packed, mostBytes);
    if (!sound) throw error;
    return sound;
  }
}

/** A file that was cut short or damaged gives as much as is whole. */
export function unpackReplayFile(file: string, mostBytes: number): Unpacked {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) return refused('is not a file');
    if (stats.size === 0) return refused('is empty');
    if (stats.size > mostBytes) return refused(overLimit(mostBytes));
    const packed = readFileSync(file);
    if (!GZIP_MAGIC.equals(packed.subarray(0, GZIP_MAGIC.length))) {
      return refused('is not a replay, which is a gzip file');
    }
    return { kind: 'unpacked', bytes: unpack(packed, mostBytes) };
  } catch (error) {
    return refused(causeOf(error as NodeJS.ErrnoException, mostBytes));
  }
}
