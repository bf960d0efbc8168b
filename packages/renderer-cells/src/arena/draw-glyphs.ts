import { clamp, type Vec } from '@void-gladiator/shared';
import { textWidth, toClusters, type Cluster } from '@void-gladiator/ui';
import { floorCellIndex, toFractionalColumn, toFractionalRow } from './coordinates.ts';
import type { ArenaBrush } from './layers.ts';
import { lightCell } from './lighting.ts';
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
  if (brush.lightLevel && context.canvas.colors === 'truecolor' && context.effects === 'full')
    lightCell(context, cell, brush.color, brush.lightLevel);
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

/** As `drawGlyph`, for a character of any width. It is skipped unless all its cells are free. */
function drawCluster(
  context: ArenaPaintContext,
  column: number,
  row: number,
  { text, width }: Cluster,
  brush: ArenaBrush,
): void {
  if (width === 1) return drawGlyph(context, column, row, text, brush);
  const cells = Array.from({ length: width }, (_, i) => floorCellIndex(context, column + i, row));
  if (cells.some((cell) => cell < 0 || (context.layers[cell] ?? 0) > brush.layer)) return;
  for (const cell of cells) context.layers[cell] = brush.layer;
  const bg = brush.bg ?? context.floorLook.ground;
  context.canvas.putText(column, row, text, { fg: brush.color, bg, bold: brush.bold });
}

/** Returns where centred text starts. It is shifted sideways if necessary to stay on the floor. */
export const centredTextColumn = (
  { floor }: ArenaPaintContext,
  centre: number,
  width: number,
): number => clamp(centre - (width >> 1), floor.column, floor.column + floor.width - width);

export function drawCentredText(
  context: ArenaPaintContext,
  centre: number,
  row: number,
  text: string,
  brush: ArenaBrush,
): void {
  let next = centredTextColumn(context, centre, textWidth(text));
  for (const cluster of toClusters(text)) {
    drawCluster(context, next, row, cluster, brush);
    next += cluster.width;
  }
}
