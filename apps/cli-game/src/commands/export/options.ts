import { MIN_WINDOW_SIZE, TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { InvalidArgumentError } from 'commander';

export interface ExportOptions {
  out: string;
  /** `from` and `to` are frame indexes. */
  from?: number;
  to?: number;
  name?: string;
  size?: Size;
}

const MAX_WINDOW = { columns: 400, rows: 120 };

/** Parses `90`, `1:30` or `1:30.5`, and returns a number of frames. */
export function parseTimeToFrames(text: string): number {
  const [, minutes = 0, seconds] = /^(?:(\d+):)?(\d+(?:\.\d+)?)$/.exec(text.trim()) ?? [];
  if (seconds === undefined) throw new InvalidArgumentError('Give a time such as 90 or 1:30.');
  return Math.round((Number(minutes) * 60 + Number(seconds)) * TICKS_PER_SECOND);
}

/** Returns a time such as `1:30` or `1:30.47`, which `parseTimeToFrames` reads as the same frame. */
export function formatTime(frames: number): string {
  const seconds = Number(((frames / TICKS_PER_SECOND) % 60).toFixed(2));
  return `${Math.floor(frames / TICKS_PER_SECOND / 60)}:${seconds < 10 ? '0' : ''}${seconds}`;
}

type Size = typeof MAX_WINDOW;

export const formatSize = ({ columns, rows }: Size): string => `${columns}x${rows}`;

const fitsIn = (a: Size, b: Size): boolean => a.columns <= b.columns && a.rows <= b.rows;

export function parseSize(text: string): Size {
  const [, columns, rows] = /^(\d+)[x×](\d+)$/i.exec(text.trim()) ?? [];
  const size = { columns: Number(columns), rows: Number(rows) };
  if (fitsIn(MIN_WINDOW_SIZE, size) && fitsIn(size, MAX_WINDOW)) return size;
  throw new InvalidArgumentError(
    `Give a size from ${formatSize(MIN_WINDOW_SIZE)} to ${formatSize(MAX_WINDOW)}.`,
  );
}
