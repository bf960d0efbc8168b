// Every renderer does the same timed work for a frame: clear its buffer, put in the cells that are
// not empty, find the changes, encode them, and write them to the null device.
import { openSync, writeSync } from 'node:fs';
import { devNull } from 'node:os';
import { Writable } from 'node:stream';
import {
  BOLD,
  CODE_POINT_MASK,
  DEFAULT_INK,
  REVERSE,
  SPACE,
  type CellBuffer,
} from '@void-gladiator/renderer-ansi/cells';
import type { Size } from '../emulator.ts';
import { cpuMicroseconds } from '../timing.ts';

/** A renderer that has drawn a workload once. */
export interface PlayerSetup {
  name: string;
  /** What it wrote for each frame. */
  outputs: Uint8Array[];
  /** Whether it expects the terminal driver to pass LF through as it is. */
  bareLineFeeds: boolean;
  /** Draws the workload again. Gives the mean CPU microseconds of a frame, the first left out. */
  time(): number;
}

/** Stands in for a terminal's `process.stdout`. */
export interface Sink extends Size {
  write(output: string | Uint8Array): boolean;
}

/** Converts a frame to the renderer's own terms, untimed, and returns the timed work. */
export type Prepare = (frame: CellBuffer) => () => void;

/** For a peer: a colour is a palette index, or -1 for the default. */
export interface Cell {
  x: number;
  y: number;
  char: string;
  fg: number;
  bg: number;
  bold: boolean;
  inverse: boolean;
}

export const indexOfInk = (ink = DEFAULT_INK): number => (ink === DEFAULT_INK ? -1 : ink);

export const filledIndices = ({ glyph, bg }: CellBuffer): number[] =>
  Array.from(glyph.keys()).filter((cell) => glyph[cell] !== SPACE || bg[cell] !== DEFAULT_INK);

export const filledCells = (frame: CellBuffer): Cell[] =>
  filledIndices(frame).map((cell) => {
    const glyph = frame.glyph[cell] ?? SPACE;
    return {
      x: cell % frame.columns,
      y: Math.floor(cell / frame.columns),
      char: String.fromCodePoint(glyph & CODE_POINT_MASK),
      fg: indexOfInk(frame.fg[cell]),
      bg: indexOfInk(frame.bg[cell]),
      bold: (glyph & BOLD) !== 0,
      inverse: (glyph & REVERSE) !== 0,
    };
  });

export function sizeOf([first]: readonly CellBuffer[]): Size {
  if (!first) throw new Error('a workload needs frames');
  return { columns: first.columns, rows: first.rows };
}

const NULL_DEVICE = openSync(devNull, 'w');

export function enter(
  name: string,
  open: (sink: Sink) => Prepare,
  frames: CellBuffer[],
): PlayerSetup {
  let captured: Buffer[] | null = [];
  function write(output: string | Uint8Array): boolean {
    if (captured) captured.push(Buffer.from(output));
    else if (typeof output === 'string') writeSync(NULL_DEVICE, output);
    else writeSync(NULL_DEVICE, output);
    return true;
  }
  const prepare = open(Object.assign(new Writable(), { ...sizeOf(frames), isTTY: true, write }));
  const draws = frames.map(prepare);
  const outputs = draws.map((draw) => {
    draw();
    return Buffer.concat(captured?.splice(0) ?? []);
  });
  captured = null;
  const [first, ...rest] = draws;
  function time(): number {
    first?.();
    return cpuMicroseconds(() => rest.forEach((draw) => draw())) / rest.length;
  }
  return { name, outputs, bareLineFeeds: false, time };
}
