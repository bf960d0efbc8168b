import type { AnsiCells } from './ansi-cells.ts';
import { putAscii } from './byte-output.ts';
import { diffClusters, writeClusters } from './clusters.ts';
import { createScreenDiffState, diffScreen } from './diff.ts';
import { createChangeWriterState, writeChanges, type ChangeWriterState } from './write-changes.ts';

/** Mode 2026 is synchronized output: a terminal that supports it shows the whole frame at once. */
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';
const RESET_AND_CLEAR = '\x1b[m\x1b[H\x1b[J';
const NOTHING = new Uint8Array(0);

/**
 * Encodes cells as escape sequences. The terminal must have autowrap off, and its driver must turn
 * LF into CR LF.
 */
export interface AnsiEncoder {
  /**
   * Returns the bytes that change the last encoded cells into these, valid until the next call.
   * There are none if nothing looks different. The first frame, and the first after a resize, is a
   * full redraw.
   */
  encode(buffer: AnsiCells): Uint8Array;
  /** Forgets what the terminal shows, so that the next frame is drawn in full. */
  invalidate(): void;
}

export function createEncoder(): AnsiEncoder {
  let writer: ChangeWriterState | null = null;
  return {
    encode(buffer) {
      const { columns, rows } = buffer;
      const reusable =
        writer?.screen.columns === columns && writer.screen.rows === rows ? writer : null;
      writer = reusable ?? createChangeWriterState(createScreenDiffState(columns, rows));
      const { screen, out } = writer;
      diffScreen(screen, buffer);
      const hasClusters = screen.clusters.size + buffer.clusters.size > 0;
      const clusters = hasClusters ? diffClusters(screen, buffer) : null;
      if (reusable && screen.changeCount === 0 && !clusters?.length) return NOTHING;
      out.length = 0;
      putAscii(out, BEGIN_FRAME);
      if (!reusable) putAscii(out, RESET_AND_CLEAR);
      if (clusters) writeClusters(writer, clusters);
      writeChanges(writer);
      putAscii(out, END_FRAME);
      return out.bytes.subarray(0, out.length);
    },
    invalidate() {
      writer = null;
    },
  };
}
