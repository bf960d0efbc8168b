import type { CellBuffer } from '@void-gladiator/renderer-ansi/cells';
import { createEmulator } from '../emulator.ts';
import { sizeOf, type PlayerSetup } from './driver.ts';

const describe = ({ glyph, fg, bg }: CellBuffer, cell: number): string =>
  `glyph ${glyph[cell]?.toString(16)} in ${fg[cell]} on ${bg[cell]}`;

/** Throws unless the emulator shows every cell of every frame as the workload has it. */
export async function checkOutput(
  { name, outputs, bareLineFeeds }: Omit<PlayerSetup, 'time'>,
  frames: readonly CellBuffer[],
): Promise<void> {
  const emulator = createEmulator(sizeOf(frames), bareLineFeeds);
  const screens = await Promise.all(
    frames.map((_, index) => emulator.show(outputs[index] ?? new Uint8Array(0))),
  );
  screens.forEach((shown, index) => {
    const wanted = frames[index] as CellBuffer;
    const cell = shown.glyph.findIndex(
      (glyph, i) =>
        glyph !== wanted.glyph[i] || shown.fg[i] !== wanted.fg[i] || shown.bg[i] !== wanted.bg[i],
    );
    if (cell < 0) return;
    const fault = `${describe(shown, cell)}, not ${describe(wanted, cell)}`;
    throw new Error(`${name}, frame ${index}, cell ${cell}: ${fault}`);
  });
}
