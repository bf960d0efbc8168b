import { createViewDecoder, type RunSummary, type View } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import { readContents } from './contents.ts';
import { FRAMES_PER_SNAPSHOT, parseLine, type ReplayHeader } from './format.ts';
import type { Mark } from './marks.ts';

/** One tick as stored. Only `verify` needs its commands and hash, and checks them. */
export interface StoredFrame {
  view: View;
  commands: unknown;
  hash: unknown;
}

/**
 * Frames are decoded as they are asked for. One that proves to be damaged ends the replay there,
 * so read `length`, `isWhole`, `summary` and `marks` afresh.
 */
export interface Replay {
  readonly header: ReplayHeader;
  /** In frames, one a tick: at least 1. */
  readonly length: number;
  /** False if it is cut short or damaged. */
  readonly isWhole: boolean;
  readonly summary: RunSummary | null;
  /** The hash of the last state. */
  readonly endHash: string | null;
  readonly marks: readonly Mark[];
  /** Never fails: an index past either end gives the View at that end. */
  viewAt(index: number): View;
  frameAt(index: number): StoredFrame;
}

/** Throws a RangeError, worded for the player, if there is nothing that can be watched. */
export function readReplay(text: string): Replay {
  const contents = readContents(text);
  const { header, frames } = contents;
  let { marks, ending } = contents;
  const decoder = createViewDecoder();

  function decode(index: number): StoredFrame | null {
    const line = parseLine(frames[index] ?? '');
    if (!Array.isArray(line)) return null;
    const [tag, stored, commands = [], hash] = line as unknown[];
    try {
      return {
        view: tag === 's' ? decoder.snapshot(stored) : decoder.delta(stored),
        commands,
        hash,
      };
    } catch (error) {
      if (error instanceof RangeError) return null;
      throw error;
    }
  }

  function cutAt(index: number): void {
    frames.length = index;
    marks = marks.filter((mark) => mark.index < index);
    ending = null;
  }

  const first = decode(0);
  if (!first) throw new RangeError('This replay is damaged or cut short before its first frame.');
  let shown = { index: 0, frame: first };

  /** Stops short, and cuts the replay, at a damaged frame. */
  function moveTo(target: number): void {
    const snapshot = target - (target % FRAMES_PER_SNAPSHOT);
    const from = shown.index >= snapshot && shown.index < target ? shown.index + 1 : snapshot;
    for (let index = from; index <= target; index++) {
      const frame = decode(index);
      if (!frame) return cutAt(index);
      shown = { index, frame };
    }
  }

  function frameAt(index: number): StoredFrame {
    const target = (): number => clamp(Math.floor(index) || 0, 0, frames.length - 1);
    while (shown.index !== target()) moveTo(target());
    return shown.frame;
  }

  // A file that was cut off most likely ends in half a line.
  if (!ending) frameAt(Infinity);

  return {
    header,
    get length() {
      return frames.length;
    },
    get isWhole() {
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
    viewAt: (index) => frameAt(index).view,
    frameAt,
  };
}
