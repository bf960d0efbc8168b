// Draws with ncurses, by compiling and running ncurses.c.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SPACE, type AnsiCells } from '@void-gladiator/renderer-ansi/encoder';
import { BENCH_FOLDER, SCRATCH_FOLDER } from '../../paths.ts';
import { toPaletteIndex, getFrameSize, type PreparedRenderer } from '../renderer-harness.ts';

const PROGRAM_FILE = join(SCRATCH_FOLDER, 'ncurses');
const FRAMES_FILE = join(SCRATCH_FOLDER, 'ncurses.frames');
const OUTPUT_FILE = join(SCRATCH_FOLDER, 'ncurses.ansi');

/** Compiles ncurses.c. Returns false if there is no C compiler, or no ncursesw to build with. */
export function buildNcurses(): boolean {
  const source = join(BENCH_FOLDER, 'src/renderer/drivers/ncurses.c');
  return spawnSync('cc', ['-O2', '-o', PROGRAM_FILE, source, '-lncursesw']).status === 0;
}

function writeFrames(frames: AnsiCells[]): void {
  const { columns, rows } = getFrameSize(frames);
  const numbers = new Int32Array(3 + frames.length * columns * rows * 3);
  numbers.set([columns, rows, frames.length]);
  let at = 3;
  for (const { glyph, fg, bg } of frames) {
    for (let cell = 0; cell < glyph.length; cell++) {
      numbers[at++] = glyph[cell] ?? SPACE;
      numbers[at++] = toPaletteIndex(fg[cell]);
      numbers[at++] = toPaletteIndex(bg[cell]);
    }
  }
  writeFileSync(FRAMES_FILE, numbers);
}

function runNcurses(passes: number): { ends: number[]; cpuUs: number[] } {
  return JSON.parse(
    execFileSync(PROGRAM_FILE, [FRAMES_FILE, OUTPUT_FILE, String(passes)], { encoding: 'utf8' }),
  );
}

/** The result can be timed only until the next call, which overwrites the file of frames. */
export function prepareNcurses(frames: AnsiCells[]): PreparedRenderer {
  writeFrames(frames);
  const { ends } = runNcurses(0);
  const output = readFileSync(OUTPUT_FILE);
  return {
    name: 'ncurses',
    outputs: ends.map((end, frame) => output.subarray(ends[frame - 1] ?? 0, end)),
    hasRawLineFeeds: true,
    timeFrameMicroseconds: () => Math.min(...runNcurses(1).cpuUs),
  };
}
