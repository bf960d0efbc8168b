// Half-block glyphs divide a cell into two square pixels, for smoother discs, arcs and slopes.
import type { Vec } from '@void-gladiator/shared';
import { drawGlyph } from './draw-glyphs.ts';
import type { ArenaBrush } from './layers.ts';
import type { ArenaPaintContext } from './paint-context.ts';
import type { ZoneCell } from './zones/zone-shape.ts';

/** The glyphs are indexed by bits: 1 is the upper half, and 2 is the lower half. */
const HALF_BLOCKS = { unicode: ' ▀▄█', ascii: ' ==#' };

/** Fills each half of a cell whose centre is inside a shape. */
export function drawHalfBlocks(
  context: ArenaPaintContext,
  { column, row, x, y }: ZoneCell,
  contains: (point: Vec) => boolean,
  brush: ArenaBrush,
): void {
  const quarterRow = 0.25 / context.rowsPerUnit;
  const halves =
    Number(contains({ x, y: y - quarterRow })) + 2 * Number(contains({ x, y: y + quarterRow }));
  if (halves > 0)
    drawGlyph(context, column, row, HALF_BLOCKS[context.glyphs].charAt(halves), brush);
}
