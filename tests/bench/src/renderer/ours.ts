import {
  createCellBuffer,
  createEncoder,
  DEFAULT_INK,
  SPACE,
  type CellBuffer,
} from '@void-gladiator/renderer-ansi/cells';
import { filledIndices, type Prepare, type Sink } from './driver.ts';

/** `cells` has four numbers for each: its index, glyph, foreground and background. */
function refill({ glyph, fg, bg }: CellBuffer, cells: Int32Array): void {
  glyph.fill(SPACE);
  fg.fill(DEFAULT_INK);
  bg.fill(DEFAULT_INK);
  for (let at = 0; at < cells.length; at += 4) {
    const cell = cells[at] ?? 0;
    glyph[cell] = cells[at + 1] ?? 0;
    fg[cell] = cells[at + 2] ?? 0;
    bg[cell] = cells[at + 3] ?? 0;
  }
}

export function openOurs(sink: Sink): Prepare {
  const buffer = createCellBuffer(sink.columns, sink.rows);
  const encoder = createEncoder();
  // As the game does on entering the terminal.
  sink.write('\x1b[?7l');
  return (frame) => {
    const { glyph, fg, bg } = frame;
    const numbers = filledIndices(frame).flatMap((cell) => [cell, glyph[cell], fg[cell], bg[cell]]);
    const cells = Int32Array.from(numbers, Number);
    return () => {
      refill(buffer, cells);
      const bytes = encoder.encode(buffer);
      if (bytes.length > 0) sink.write(bytes);
    };
  };
}
