// Half blocks cut a cell into two square pixels, which is enough for a disc, an arc or a slope.
import type { Vec } from '@void-gladiator/shared';
import { mark, type Brush, type Stage } from './stage.ts';
import type { ZoneCell } from './zone-shape.ts';

/** By bits: the upper half is 1, the lower 2. */
const HALF_BLOCKS = { unicode: ' ▀▄█', ascii: ' ==#' };

/** Fills those halves of a cell whose middles lie in a shape. */
export function markHalves(
  stage: Stage,
  { column, row, x, y }: ZoneCell,
  contains: (point: Vec) => boolean,
  brush: Brush,
): void {
  const quarterRow = 0.25 / stage.rowsPerUnit;
  const halves =
    Number(contains({ x, y: y - quarterRow })) + 2 * Number(contains({ x, y: y + quarterRow }));
  if (halves > 0) mark(stage, column, row, HALF_BLOCKS[stage.glyphs].charAt(halves), brush);
}
