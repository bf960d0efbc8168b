import type { AnsiCells } from './ansi-cells.ts';
import { createScreen, diff } from './diff.ts';
import { putAscii } from './output.ts';
import { createWriter, writeChanges, type Writer } from './write-changes.ts';

/** Mode 2026: a terminal that knows it shows the frame all at once. */
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';
const RESET_AND_CLEAR = '\x1b[m\x1b[H\x1b[J';
const NOTHING = new Uint8Array(0);

/** For a terminal with autowrap off, whose driver turns LF into CR LF. */
export interface Encoder {
  /**
   * The bytes that turn the last encoded screen into this one: none if it looks the same, and a
   * full redraw at first and after a change of size. They are valid until the next call.
   */
  encode(buffer: AnsiCells): Uint8Array;
  /** Forgets what the terminal shows, so that the next frame is drawn in full. */
  invalidate(): void;
}

export function createEncoder(): Encoder {
  let writer: Writer | null = null;
  return {
    encode(buffer) {
      const { columns, rows } = buffer;
      const kept =
        writer?.screen.columns === columns && writer.screen.rows === rows ? writer : null;
      writer = kept ?? createWriter(createScreen(columns, rows));
      const { screen, out } = writer;
      diff(screen, buffer);
      if (kept && screen.changeCount === 0) return NOTHING;
      out.length = 0;
      putAscii(out, BEGIN_FRAME);
      if (!kept) putAscii(out, RESET_AND_CLEAR);
      writeChanges(writer);
      putAscii(out, END_FRAME);
      return out.bytes.subarray(0, out.length);
    },
    invalidate() {
      writer = null;
    },
  };
}
