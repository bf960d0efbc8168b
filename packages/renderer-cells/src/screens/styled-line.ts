// A screen's blocks are laid out as lines of styled text before they are painted, so that the
// screen can be measured and fitted to the window first.
import type { ArenaFrame, KeyLabels, Looks, PixelArt, ScreenBlock } from '@void-gladiator/protocol';
import { textWidth } from '@void-gladiator/ui';
import type { CellCanvas, CellStyle, ColorDepth } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import type { HitRegion } from './hit-region.ts';

/** A run of text in one style. */
export interface StyledSpan {
  text: string;
  style: CellStyle;
  /** The id of the clickable region that the text belongs to. */
  region?: string;
  /** If set, the span takes up its room, and leaves the cells as they are. */
  isTransparent?: boolean;
}

export type StyledLine = readonly StyledSpan[];

/** The art that screens are drawn with, and the settings that choose from it. */
export interface ScreenArt extends Pick<Looks, 'icons' | 'actors'> {
  pixelArt?: PixelArt;
  trim?: ArenaFrame['trim'];
  /** Whether the arena has the pixel look in this window. */
  hasPixelArena: boolean;
  /** Whether decoration may move. */
  isAnimated: boolean;
}

/**
 * The available size and the display settings for laying out one block of a screen, such as a menu
 * or a table. A block that cannot fit in `height` is made as short as it can be.
 */
export interface BlockLayoutContext extends ScreenArt {
  width: number;
  height: number;
  /** The maximum width of any block. Only the logo and single-line blocks may exceed `width`. */
  fullWidth: number;
  /** The sprite size that the arena uses in this window. */
  spriteSize: 'small' | 'large';
  /** Whether the window has room for headlines, emblems and portraits. */
  isLarge: boolean;
  colors: ColorDepth;
  ascii: boolean;
  keys: KeyLabels;
}

/** Lays out the blocks that another block holds, one under the other. */
export type StackLayout = (
  blocks: readonly ScreenBlock[],
  space: BlockLayoutContext,
) => StyledLine[];

export const styledSpan = (text: string, style: CellStyle): StyledSpan => ({ text, style });

export const blankSpan = (width: number): StyledSpan =>
  styledSpan(' '.repeat(Math.max(0, width)), { fg: THEME.plain });

export const blankLines = (count: number): StyledLine[] => Array.from({ length: count }, () => []);

export const lineWidth = (line: StyledLine): number =>
  line.reduce((sum, { text }) => sum + textWidth(text), 0);

export const maxLineWidth = (lines: readonly StyledLine[]): number =>
  Math.max(0, ...lines.map(lineWidth));

export const padLine = (line: StyledLine, width: number): StyledLine => [
  ...line,
  blankSpan(width - lineWidth(line)),
];

export const centreLine = (line: StyledLine, width: number): StyledLine =>
  padLine([blankSpan(Math.floor((width - lineWidth(line)) / 2)), ...line], width);

/** Adds blank rows below, up to `height`. */
export const padRows = (lines: readonly StyledLine[], height: number): StyledLine[] => [
  ...lines,
  ...blankLines(Math.max(0, height - lines.length)),
];

/** Returns exactly `height` rows, with `lines` in their middle. */
export function centreRows(lines: readonly StyledLine[], height: number): StyledLine[] {
  const top = blankLines(Math.max(0, Math.floor((height - lines.length) / 2)));
  return padRows([...top, ...lines], height).slice(0, height);
}

/** Returns a line of `width` columns, with `left` at its start and `right` at its end. */
export const justifyLine = (left: StyledLine, right: StyledLine, width: number): StyledLine => [
  ...padLine(left, width - lineWidth(right)),
  ...right,
];

/** Puts stacks of lines side by side. Each stack is padded to its `width`. */
export const joinColumns = (
  columns: readonly { lines: readonly StyledLine[]; width: number }[],
): StyledLine[] =>
  Array.from({ length: Math.max(...columns.map(({ lines }) => lines.length)) }, (_, row) =>
    columns.flatMap(({ lines, width }) => padLine(lines[row] ?? [], width)),
  );

/** Sets the background of each span that has none. */
export const withBackground = (line: StyledLine, bg: number): StyledLine =>
  line.map((part) =>
    part.style.bg === undefined ? { ...part, style: { ...part.style, bg } } : part,
  );

/** Sets the clickable region of each span that has none. */
export const withHitRegion = (line: StyledLine, region: string): StyledLine =>
  line.map((part) => ({ region, ...part }));

/** Paints a line, and returns a hit region for each clickable span in it. */
export function paintLine(
  canvas: CellCanvas,
  left: number,
  row: number,
  line: StyledLine,
): HitRegion[] {
  const parts: HitRegion[] = [];
  let column = left;
  for (const { text, style, region, isTransparent } of line) {
    const next = isTransparent
      ? column + textWidth(text)
      : canvas.putText(column, row, text, style);
    if (region !== undefined)
      parts.push({ id: region, column, row, width: next - column, height: 1 });
    column = next;
  }
  return parts;
}

export const paintCentredLine = (canvas: CellCanvas, row: number, line: StyledLine): HitRegion[] =>
  paintLine(canvas, Math.max(0, Math.floor((canvas.columns - lineWidth(line)) / 2)), row, line);
