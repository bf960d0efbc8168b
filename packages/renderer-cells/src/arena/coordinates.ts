import { clamp } from '@void-gladiator/shared';
import type { ArenaPaintContext } from './paint-context.ts';

/** Converts an arena x to a fractional column, including the screen shake. */
export const toFractionalColumn = (context: ArenaPaintContext, x: number): number =>
  context.floor.column + context.shakeColumns + x * context.columnsPerUnit;

/** Converts an arena y to a fractional row. */
export const toFractionalRow = (context: ArenaPaintContext, y: number): number =>
  context.floor.row + y * context.rowsPerUnit;

/**
 * Converts an arena x to a whole column. The column is clamped to the floor, so that something
 * beside a wall stays visible during a screen shake.
 */
export const toColumn = (context: ArenaPaintContext, x: number): number =>
  clamp(
    Math.floor(toFractionalColumn(context, x)),
    context.floor.column,
    context.floor.column + context.floor.width - 1,
  );

/** Converts an arena y to a whole row, clamped to the floor. */
export const toRow = (context: ArenaPaintContext, y: number): number =>
  clamp(
    Math.floor(toFractionalRow(context, y)),
    context.floor.row,
    context.floor.row + context.floor.height - 1,
  );

/** Returns a cell's index in the canvas arrays, or -1 if the cell is outside the arena's floor. */
export function floorCellIndex(
  { floor, canvas }: ArenaPaintContext,
  column: number,
  row: number,
): number {
  const isInside =
    column >= floor.column &&
    column < floor.column + floor.width &&
    row >= floor.row &&
    row < floor.row + floor.height;
  return isInside ? row * canvas.columns + column : -1;
}
