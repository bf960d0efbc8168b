// Every renderer does the same timed work for a frame: clear its buffer, put in the cells that are
// not empty, find the changes, encode them, and write them to the null device.
import { openSync, writeSync } from 'node:fs';
import { devNull } from 'node:os';
import { Writable } from 'node:stream';
import {
  BOLD,
  CODE_POINT_MASK,
  DEFAULT_COLOR,
  REVERSE,
  SPACE,
  type AnsiCells,
} from '@void-gladiator/renderer-ansi/encoder';
import type { TerminalSize } from '../terminal-emulator.ts';
import { timeCpuMicroseconds } from '../timing.ts';

/** A renderer that has drawn a workload once, and is ready to be checked and timed. */
export interface PreparedRenderer {
  name: string;
  /** The bytes that the renderer wrote for each frame. */
  outputs: Uint8Array[];
  /** Whether the renderer expects the terminal driver not to turn LF into CR LF. */
  hasRawLineFeeds: boolean;
  /** Draws the workload again, and returns the mean CPU time of a frame, skipping the first. */
  timeFrameMicroseconds(): number;
}

/** Stands in for a terminal's `process.stdout`. */
export interface FakeStdout extends TerminalSize {
  write(output: string | Uint8Array): boolean;
}

/** Converts a frame to the renderer's own format, untimed, and returns the draw call to time. */
export type PrepareFrame = (frame: AnsiCells) => () => void;

/** A cell as the peer renderers take it. A colour is a palette index, or -1 for the default. */
export interface PeerCell {
  x: number;
  y: number;
  char: string;
  fg: number;
  bg: number;
  bold: boolean;
  inverse: boolean;
}

/** Converts a cell's colour to a peer's: an index into the 256 colours, or -1 for the default. */
export const toPaletteIndex = (color = DEFAULT_COLOR): number =>
  color === DEFAULT_COLOR ? -1 : color;

/** Returns the index of each cell that has a glyph or a background. */
export const listFilledIndices = ({ glyph, bg }: AnsiCells): number[] =>
  Array.from(glyph.keys()).filter((cell) => glyph[cell] !== SPACE || bg[cell] !== DEFAULT_COLOR);

export const listFilledCells = (frame: AnsiCells): PeerCell[] =>
  listFilledIndices(frame).map((cell) => {
    const glyph = frame.glyph[cell] ?? SPACE;
    return {
      x: cell % frame.columns,
      y: Math.floor(cell / frame.columns),
      char: String.fromCodePoint(glyph & CODE_POINT_MASK),
      fg: toPaletteIndex(frame.fg[cell]),
      bg: toPaletteIndex(frame.bg[cell]),
      bold: (glyph & BOLD) !== 0,
      inverse: (glyph & REVERSE) !== 0,
    };
  });

export function getFrameSize([first]: readonly AnsiCells[]): TerminalSize {
  if (!first) throw new Error('a workload needs frames');
  return { columns: first.columns, rows: first.rows };
}

const NULL_DEVICE = openSync(devNull, 'w');

/** Opens a renderer and draws the frames once, capturing its output. */
export function prepareRenderer(
  name: string,
  open: (stdout: FakeStdout) => PrepareFrame,
  frames: AnsiCells[],
): PreparedRenderer {
  let captured: Buffer[] | null = [];
  function write(output: string | Uint8Array): boolean {
    if (captured) captured.push(Buffer.from(output));
    else if (typeof output === 'string') writeSync(NULL_DEVICE, output);
    else writeSync(NULL_DEVICE, output);
    return true;
  }
  const prepare = open(
    Object.assign(new Writable(), { ...getFrameSize(frames), isTTY: true, write }),
  );
  const draws = frames.map(prepare);
  const outputs = draws.map((draw) => {
    draw();
    return Buffer.concat(captured?.splice(0) ?? []);
  });
  captured = null;
  const [first, ...rest] = draws;
  function timeFrameMicroseconds(): number {
    first?.();
    return timeCpuMicroseconds(() => rest.forEach((draw) => draw())) / rest.length;
  }
  return { name, outputs, hasRawLineFeeds: false, timeFrameMicroseconds };
}
