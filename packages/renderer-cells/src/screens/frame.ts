import type { Style } from '../canvas/canvas.ts';
import { blank, centred, lineWidth, span, type Line } from './line.ts';

/** Six glyphs: the corners in reading order, then the level edge and the upright edge. */
export type FrameGlyphs = string;

export interface FrameOptions {
  glyphs: FrameGlyphs;
  style: Style;
  /** Outer width. */
  width: number;
  /** Set into the top and the bottom edge. */
  head: Line;
  foot: Line;
}

function edge(ends: string, label: Line, { glyphs, style, width }: FrameOptions): Line {
  const inset = lineWidth(label) === 0 ? [] : [blank(1), ...label, blank(1)];
  const length = Math.max(0, width - 2 - lineWidth(inset));
  const level = glyphs.charAt(4);
  return [
    span(ends.charAt(0) + level.repeat(Math.floor(length / 2)), style),
    ...inset,
    span(level.repeat(Math.ceil(length / 2)) + ends.charAt(1), style),
  ];
}

/** The lines, each centred, inside a frame. */
export function framed(lines: readonly Line[], options: FrameOptions): Line[] {
  const { glyphs, style, width, head, foot } = options;
  const side = span(glyphs.charAt(5), style);
  return [
    edge(glyphs.slice(0, 2), head, options),
    ...lines.map((line) => [side, ...centred(line, width - 2), side]),
    edge(glyphs.slice(2, 4), foot, options),
  ];
}
