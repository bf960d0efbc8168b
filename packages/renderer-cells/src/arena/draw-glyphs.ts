import { clamp, type Vec } from '@void-gladiator/shared';
import { floorCellIndex, toFractionalColumn, toFractionalRow } from './coordinates.ts';
import type { ArenaBrush } from './layers.ts';
import type { ArenaPaintContext } from './paint-context.ts';

/** Draws a glyph on the arena's floor, unless the cell already holds a higher layer. */
export function drawGlyph(
  context: ArenaPaintContext,
  column: number,
  row: number,
  glyph: string,
  brush: ArenaBrush,
): void {
  const cell = floorCellIndex(context, column, row);
  if (cell < 0 || (context.layers[cell] ?? 0) > brush.layer) return;
  context.layers[cell] = brush.layer;
  const bg = brush.bg ?? context.floorLook.ground;
  context.canvas.putGlyph(column, row, glyph, { fg: brush.color, bg, bold: brush.bold });
}

/** Draws a glyph at a point of the arena. A point beyond the wall is skipped, not clamped. */
export const drawGlyphAtPoint = (
  context: ArenaPaintContext,
  { x, y }: Vec,
  glyph: string,
  brush: ArenaBrush,
): void =>
  drawGlyph(
    context,
    Math.floor(toFractionalColumn(context, x)),
    Math.floor(toFractionalRow(context, y)),
    glyph,
    brush,
  );

/** Draws text centred on a column, shifted sideways if necessary to stay on the floor. */
export function drawCentredText(
  context: ArenaPaintContext,
  centre: number,
  row: number,
  text: string,
  brush: ArenaBrush,
): void {
  const glyphs = Array.from(text);
  const { column, width } = context.floor;
  const first = clamp(centre - (glyphs.length >> 1), column, column + width - glyphs.length);
  glyphs.forEach((glyph, i) => drawGlyph(context, first + i, row, glyph, brush));
}
