import type { CellStyle } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import { blankSpan, centreLine, lineWidth, styledSpan, type StyledLine } from './styled-line.ts';

/**
 * A border's six glyphs: the four corners in reading order, then the horizontal and vertical edges.
 */
export type BorderGlyphs = string;

export interface BorderOptions {
  glyphs: BorderGlyphs;
  style: CellStyle;
  /** The width in columns, including the border. */
  width: number;
  /** These labels are centred in the top and bottom edges. */
  topLabel: StyledLine;
  bottomLabel: StyledLine;
}

export const PANEL_BORDER = { glyphs: '╭╮╰╯─│', style: { fg: THEME.frame } };

function borderEdge(
  ends: string,
  label: StyledLine,
  { glyphs, style, width }: BorderOptions,
): StyledLine {
  const inset = lineWidth(label) === 0 ? [] : [blankSpan(1), ...label, blankSpan(1)];
  const length = Math.max(0, width - 2 - lineWidth(inset));
  const horizontal = glyphs.charAt(4);
  return [
    styledSpan(ends.charAt(0) + horizontal.repeat(Math.floor(length / 2)), style),
    ...inset,
    styledSpan(horizontal.repeat(Math.ceil(length / 2)) + ends.charAt(1), style),
  ];
}

/** Centres each line, and surrounds them all with a border. */
export function addBorder(lines: readonly StyledLine[], options: BorderOptions): StyledLine[] {
  const { glyphs, style, width, topLabel, bottomLabel } = options;
  const side = styledSpan(glyphs.charAt(5), style);
  return [
    borderEdge(glyphs.slice(0, 2), topLabel, options),
    ...lines.map((line) => [side, ...centreLine(line, width - 2), side]),
    borderEdge(glyphs.slice(2, 4), bottomLabel, options),
  ];
}
