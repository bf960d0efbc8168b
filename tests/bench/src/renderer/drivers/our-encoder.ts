import {
  createAnsiCells,
  createEncoder,
  DEFAULT_COLOR,
  SPACE,
  type AnsiCells,
} from '@void-gladiator/renderer-ansi/encoder';
import { listFilledIndices, type PrepareFrame, type FakeStdout } from '../renderer-harness.ts';

/** Clears and refills the buffer. `cells` holds each cell's index, glyph, foreground and background. */
function refill({ glyph, fg, bg }: AnsiCells, cells: Int32Array): void {
  glyph.fill(SPACE);
  fg.fill(DEFAULT_COLOR);
  bg.fill(DEFAULT_COLOR);
  for (let at = 0; at < cells.length; at += 4) {
    const cell = cells[at] ?? 0;
    glyph[cell] = cells[at + 1] ?? 0;
    fg[cell] = cells[at + 2] ?? 0;
    bg[cell] = cells[at + 3] ?? 0;
  }
}

export function openOurEncoder(stdout: FakeStdout): PrepareFrame {
  const buffer = createAnsiCells(stdout.columns, stdout.rows);
  const encoder = createEncoder();
  // The encoder needs line wrapping to be off. The game turns it off when it starts.
  stdout.write('\x1b[?7l');
  return (frame) => {
    const { glyph, fg, bg } = frame;
    const numbers = listFilledIndices(frame).flatMap((cell) => [
      cell,
      glyph[cell],
      fg[cell],
      bg[cell],
    ]);
    const cells = Int32Array.from(numbers, Number);
    return () => {
      refill(buffer, cells);
      const bytes = encoder.encode(buffer);
      if (bytes.length > 0) stdout.write(bytes);
    };
  };
}
