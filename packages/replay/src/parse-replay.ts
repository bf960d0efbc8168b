import { createViewDecoder, type RunSummary, type View } from '@void-gladiator/protocol';
import { clamp, decodeUtf8 } from '@void-gladiator/shared';
import { FRAMES_PER_SNAPSHOT, parseReplayLine, type ReplayHeader } from './format.ts';
import { type ReplayFile, unpackReplayFile } from './gzip-file.ts';
import { scanReplayLines } from './scan-replay-lines.ts';
import { ReplayError } from './replay-error.ts';
import type { TimelineMark } from './timeline-marks.ts';

/**
 * One recorded tick. `commands`, `hash` and `speed` are not validated when read, since only `verifyReplay`
 * uses them.
 */
export interface ReplayFrame {
  view: View;
  commands: unknown;
  hash: unknown;
  speed: unknown;
}

/**
 * An opened replay. Frames are decoded on demand, and a damaged frame ends the replay there, so do
 * not cache `length`, `isComplete`, `summary` or `marks`.
 */
export interface Replay {
  /** The lines that it was read from. */
  readonly text: string;
  readonly header: ReplayHeader;
  /** The number of frames, one for each tick. There is at least one. */
  readonly length: number;
  /** This is false if the replay is cut short or damaged. */
  readonly isComplete: boolean;
  readonly summary: RunSummary | null;
  /** The hash of the last state. */
  readonly endHash: string | null;
  readonly marks: readonly TimelineMark[];
  /** Whether any of the run so far is recorded as played below full speed. It decodes no frame. */
  isSlowed(): boolean;
  /** Never throws: an index out of range returns the first or the last View. */
  viewAt(index: number): View;
  frameAt(index: number): ReplayFrame;
}

/** Opens the stored file of one sitting. Throws a `ReplayError` if nothing in it can be watched. */
export const parseReplayFile = (file: ReplayFile): Replay => readReplayFile(file, parseReplayText);

/** Unpacks a file and parses its text. It adds the file's name to any `ReplayError`. */
export function readReplayFile<T>(file: ReplayFile, parse: (text: string) => T): T {
  const unpacked = unpackReplayFile(file);
  if (unpacked.length === 0) throw new ReplayError(`${file.name} is cut short at its start.`);
  try {
    return parse(decodeUtf8(unpacked));
  } catch (error) {
    throw error instanceof ReplayError ? new ReplayError(`${file.name}: ${error.message}`) : error;
  }
}

/** Only a frame that sets the speed ends in a hash and a number, and full speed has three digits. */
const setsSlowSpeed = (line: string): boolean => /",\d\d?\]$/.test(line.slice(-'",99]'.length));

/** Opens a replay's unpacked text. Throws a `ReplayError` if nothing in it can be watched. */
export function parseReplayText(text: string): Replay {
  const lines = scanReplayLines(text);
  const { header, frames } = lines;
  let { marks, ending } = lines;
  const decoder = createViewDecoder();

  function decodeFrame(index: number): ReplayFrame | null {
    const line = parseReplayLine(frames[index] ?? '');
    if (!Array.isArray(line)) return null;
    const [tag, stored, commands = [], hash, speed] = line as unknown[];
    try {
      return {
        view: tag === 's' ? decoder.snapshot(stored) : decoder.delta(stored),
        commands,
        hash,
        speed,
      };
    } catch (error) {
      if (error instanceof RangeError) return null;
      throw error;
    }
  }

  function truncateAt(index: number): void {
    frames.length = index;
    marks = marks.filter((mark) => mark.index < index);
    ending = null;
  }

  const first = decodeFrame(0);
  if (!first) throw new ReplayError('This replay is damaged or cut short before its first frame.');
  let current = { index: 0, frame: first };

  /** Decodes up to the frame `target`. At a damaged frame, it truncates the replay and stops. */
  function decodeUpTo(target: number): void {
    const snapshot = target - (target % FRAMES_PER_SNAPSHOT);
    const from = current.index >= snapshot && current.index < target ? current.index + 1 : snapshot;
    for (let index = from; index <= target; index++) {
      const frame = decodeFrame(index);
      if (!frame) return truncateAt(index);
      current = { index, frame };
    }
  }

  function frameAt(index: number): ReplayFrame {
    const target = (): number => clamp(Math.floor(index) || 0, 0, frames.length - 1);
    while (current.index !== target()) decodeUpTo(target());
    return current.frame;
  }

  // A file that was cut short probably ends in half a line. Decoding to the end drops that line.
  if (!ending) frameAt(Infinity);

  return {
    text,
    header,
    get length() {
      return frames.length;
    },
    get isComplete() {
      return ending !== null;
    },
    get summary() {
      return ending?.summary ?? null;
    },
    get endHash() {
      return ending?.hash ?? null;
    },
    get marks() {
      return marks;
    },
    isSlowed: () => header.slowedEarlier === true || frames.some(setsSlowSpeed),
    viewAt: (index) => frameAt(index).view,
    frameAt,
  };
}
