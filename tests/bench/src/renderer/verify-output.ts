import type { AnsiCells } from '@void-gladiator/renderer-ansi/encoder';
import { createTerminalEmulator } from '../terminal-emulator.ts';
import { getFrameSize, type PreparedRenderer } from './renderer-harness.ts';

const describeCell = ({ glyph, fg, bg }: AnsiCells, cell: number): string =>
  `glyph ${glyph[cell]?.toString(16)} in ${fg[cell]} on ${bg[cell]}`;

/** Plays a renderer's output in a terminal emulator, and throws if any cell differs from `frames`. */
export async function verifyOutput(
  { name, outputs, hasRawLineFeeds }: Omit<PreparedRenderer, 'timeFrameMicroseconds'>,
  frames: readonly AnsiCells[],
): Promise<void> {
  const emulator = createTerminalEmulator(getFrameSize(frames), hasRawLineFeeds);
  const screens = await Promise.all(
    frames.map((_, index) => emulator.show(outputs[index] ?? new Uint8Array(0))),
  );
  screens.forEach((shown, index) => {
    const expected = frames[index] as AnsiCells;
    const cell = shown.glyph.findIndex(
      (glyph, i) =>
        glyph !== expected.glyph[i] ||
        shown.fg[i] !== expected.fg[i] ||
        shown.bg[i] !== expected.bg[i],
    );
    if (cell < 0) return;
    const difference = `${describeCell(shown, cell)}, not ${describeCell(expected, cell)}`;
    throw new Error(`${name}, frame ${index}, cell ${cell}: ${difference}`);
  });
}
