// Fits a sprite of four columns to a wider cell.
import { textWidth } from '@void-gladiator/ui';
import type { CellRect } from '../canvas/canvas.ts';
import { SPRITE_WIDTH } from './cell-size.ts';

/** The quadrant characters. Bits 0 and 1 of an index are the left half, and 2 and 3 the right. */
const QUADRANTS = ' ▘▖▌▝▀▞▛▗▚▄▙▐▜▟█';

const isQuadrantArt = (row: string): boolean =>
  Array.from(row).every((glyph) => QUADRANTS.includes(glyph));

/** Moves quadrant art half a column to the right, which makes it one column wider. */
function shiftHalfColumn(row: string): string {
  const bitsAt = (index: number): number => QUADRANTS.indexOf(row[index] ?? ' ');
  return Array.from({ length: row.length + 1 }, (_, index) =>
    QUADRANTS.charAt((bitsAt(index - 1) >> 2) | ((bitsAt(index) & 0b11) << 2)),
  ).join('');
}

/** A frame such as `╭──╮` has the same character twice in its middle. The eyes of `(xx)` are no frame. */
const isStretchable = (row: string): boolean => /^.([^a-z])\1.$/.test(row);

const stretch = (row: string, width: number): string =>
  row.charAt(0) + row.charAt(1).repeat(width - 2) + row.charAt(SPRITE_WIDTH - 1);

/** The pattern follows the window's columns, so it runs on unbroken from one cell to the next. */
const repeatPattern = (row: string, { column, width }: CellRect): string =>
  Array.from({ length: width }, (_, index) => row.charAt((column + index) % row.length)).join('');

const centre = (row: string, width: number): string =>
  ' '.repeat(Math.floor((width - textWidth(row)) / 2)) + row;

/** Returns the rows of a figure, centred in the cell, or stretched across it if it is a frame. */
export function fitFigure(rows: readonly string[], width: number): string[] {
  if (rows.every(isQuadrantArt))
    return rows.map((row) => centre(width % 2 === 1 ? shiftHalfColumn(row) : row, width));
  return rows.map((row) => (rows.every(isStretchable) ? stretch(row, width) : centre(row, width)));
}

/** Returns the rows of a ground, such as water or a wall, which cover the whole cell. */
export const fitGround = (rows: readonly string[], rect: CellRect): string[] =>
  rows.map((row) =>
    rows.every(isStretchable) ? stretch(row, rect.width) : repeatPattern(row, rect),
  );
