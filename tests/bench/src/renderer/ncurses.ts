import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SPACE, type CellBuffer } from '@void-gladiator/renderer-ansi/cells';
import { PROJECT, SCRATCH } from '../paths.ts';
import { indexOfInk, sizeOf, type PlayerSetup } from './driver.ts';

const PROGRAM = join(SCRATCH, 'ncurses');
const FRAMES = join(SCRATCH, 'ncurses.frames');
const OUTPUT = join(SCRATCH, 'ncurses.ansi');

/** False where there is no C compiler, or no ncursesw to build with. */
export function buildNcurses(): boolean {
  const source = join(PROJECT, 'src/renderer/ncurses.c');
  return spawnSync('cc', ['-O2', '-o', PROGRAM, source, '-lncursesw']).status === 0;
}

function writeFrames(frames: CellBuffer[]): void {
  const { columns, rows } = sizeOf(frames);
  const numbers = new Int32Array(3 + frames.length * columns * rows * 3);
  numbers.set([columns, rows, frames.length]);
  let at = 3;
  for (const { glyph, fg, bg } of frames) {
    for (let cell = 0; cell < glyph.length; cell++) {
      numbers[at++] = glyph[cell] ?? SPACE;
      numbers[at++] = indexOfInk(fg[cell]);
      numbers[at++] = indexOfInk(bg[cell]);
    }
  }
  writeFileSync(FRAMES, numbers);
}

function run(passes: number): { ends: number[]; cpuUs: number[] } {
  return JSON.parse(execFileSync(PROGRAM, [FRAMES, OUTPUT, String(passes)], { encoding: 'utf8' }));
}

/** It can be timed until the next workload is entered. */
export function enterNcurses(frames: CellBuffer[]): PlayerSetup {
  writeFrames(frames);
  const { ends } = run(0);
  const output = readFileSync(OUTPUT);
  return {
    name: 'ncurses',
    outputs: ends.map((end, frame) => output.subarray(ends[frame - 1] ?? 0, end)),
    bareLineFeeds: true,
    time: () => Math.min(...run(1).cpuUs),
  };
}
