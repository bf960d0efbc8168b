// Keeps ten seconds of a GIF under the 5 MB that chats commonly accept. Most fights need less at 30
// frames a second. In one that needs more, some frames are left out, and the others last longer.
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';

export interface FramePacer {
  /** Returns for how many ticks the frame at `tick` is to show. */
  chooseTicks(tick: number): number;
  addFrame(bytes: number): void;
}

const BYTES_PER_TICK = 400_000 / TICKS_PER_SECOND;
/** A clip may be this far ahead of that rate, so that a busy start keeps all its frames. */
const SPARE_BYTES = 700_000;

export function createFramePacer(): FramePacer {
  let totalBytes = 0;
  let lastFrameBytes = 0;
  return {
    chooseTicks(tick) {
      // A frame's delay is written before its pixels, so it is guessed to be as large as the last.
      const paidAtTick = (totalBytes + lastFrameBytes - SPARE_BYTES) / BYTES_PER_TICK;
      return Math.max(1, Math.ceil(paidAtTick) - tick);
    },
    addFrame(bytes) {
      totalBytes += bytes;
      lastFrameBytes = bytes;
    },
  };
}
