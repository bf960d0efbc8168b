// A block is laid out as lines of styled text before anything is painted, so that a screen can be
// measured and fitted first.
import type { KeyLabels } from '@void-gladiator/protocol';
import type { Canvas, Style } from '../canvas/canvas.ts';
import type { ColorDepth } from '../canvas/canvas.ts';
import { widthOf } from '../canvas/safe-text.ts';
import { THEME } from '../canvas/theme.ts';
import type { HitRegion } from './hit-region.ts';

export interface Span {
  text: string;
  style: Style;
  /** The id of the hit region that it is part of. */
  region?: string;
}

export type Line = readonly Span[];

/** What a block is given. One that cannot fit `height` comes as close as it can. */
export interface Room {
  width: number;
  height: number;
  /** The most that any block can have. Only the logo and single lines go beyond `width`. */
  fullWidth: number;
  /** The size that actors have in this window's arena. */
  spriteSize: 'small' | 'large';
  colors: ColorDepth;
  ascii: boolean;
  keys: KeyLabels;
}

export const span = (text: string, style: Style): Span => ({ text, style });

export const blank = (width: number): Span =>
  span(' '.repeat(Math.max(0, width)), { fg: THEME.plain });

export const blankLines = (count: number): Line[] => Array.from({ length: count }, () => []);

export const lineWidth = (line: Line): number =>
  line.reduce((sum, { text }) => sum + widthOf(text), 0);

export const widest = (lines: readonly Line[]): number => Math.max(0, ...lines.map(lineWidth));

export const padded = (line: Line, width: number): Line => [
  ...line,
  blank(width - lineWidth(line)),
];

export const centred = (line: Line, width: number): Line =>
  padded([blank(Math.floor((width - lineWidth(line)) / 2)), ...line], width);

/** `left` and `right` pushed apart to the ends of `width`. */
export const spread = (left: Line, right: Line, width: number): Line => [
  ...padded(left, width - lineWidth(right)),
  ...right,
];

/** Gives a background to the spans that have none. */
export const backed = (line: Line, bg: number): Line =>
  line.map((part) => ({ ...part, style: { bg, ...part.style } }));

/** Gives a region to the spans that have none. */
export const inRegion = (line: Line, region: string): Line =>
  line.map((part) => ({ region, ...part }));

/** Returns the parts of hit regions that the line holds. */
export function paintLine(canvas: Canvas, left: number, row: number, line: Line): HitRegion[] {
  const parts: HitRegion[] = [];
  let column = left;
  for (const { text, style, region } of line) {
    const next = canvas.text(column, row, text, style);
    if (region !== undefined)
      parts.push({ id: region, column, row, width: next - column, height: 1 });
    column = next;
  }
  return parts;
}

export const paintCentred = (canvas: Canvas, row: number, line: Line): HitRegion[] =>
  paintLine(canvas, Math.max(0, Math.floor((canvas.columns - lineWidth(line)) / 2)), row, line);
