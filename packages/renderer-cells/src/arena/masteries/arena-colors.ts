// A mastery puts its colour on the wall and the floor. These cells never change, so they cost the
// terminal nothing after the first frame.
import type { IconLook, Rgb } from '@void-gladiator/protocol';
import { floorCellIndex } from '../coordinates.ts';
import { forEachSeat } from '../crowd.ts';
import { lightCell } from '../lighting.ts';
import type { ArenaPaintContext } from '../paint-context.ts';

/** The spacing of the marks down each side wall. */
const MARK_ROWS = 3;
const EDGE_LIGHT_UNITS = 7;
const EDGE_LIGHT_LEVEL = 3;

/** Hangs one school's marks on the left wall and another's on the right. They may be the same. */
export function paintWallMarks(context: ArenaPaintContext, left: IconLook, right: IconLook): void {
  const { canvas, floor } = context;
  for (const [column, { color, glyph }] of [
    [floor.column - 1, left],
    [floor.column + floor.width, right],
  ] as const) {
    for (let down = 0; down < floor.height; down++) {
      const row = floor.row + down;
      if (down % MARK_ROWS === 1)
        canvas.putGlyph(column, row, glyph[context.glyphs], { fg: color, bold: true });
      else canvas.putGlyph(column, row, '│', { fg: color });
    }
  }
}

export function paintHeldByCrowd(context: ArenaPaintContext, glyph: string, color: Rgb): void {
  forEachSeat(context, (_, column, row) =>
    context.canvas.putGlyph(column + 2, row, glyph, { fg: color, bold: true }),
  );
}

/** Lights the floor beside the side walls. */
export function lightEdges(context: ArenaPaintContext, left: IconLook, right: IconLook): void {
  const { floor } = context;
  const columns = Math.round(EDGE_LIGHT_UNITS * context.columnsPerUnit);
  for (let inward = 0; inward < columns; inward++) {
    const level = Math.ceil(EDGE_LIGHT_LEVEL * (1 - inward / columns) ** 1.5);
    for (let row = floor.row; row < floor.row + floor.height; row++) {
      lightCell(context, floorCellIndex(context, floor.column + inward, row), left.color, level);
      lightCell(
        context,
        floorCellIndex(context, floor.column + floor.width - 1 - inward, row),
        right.color,
        level,
      );
    }
  }
}
