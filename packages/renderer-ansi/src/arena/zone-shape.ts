import type { ZoneView } from '@void-gladiator/protocol';
import { distanceToSegment, offset, polar, type Vec } from '@void-gladiator/shared';
import { dotLine, dotRing } from './dots.ts';
import { acrossOf, cellAt, columnOf, downOf, rowOf, type Brush, type Stage } from './stage.ts';

type Area = Pick<ZoneView, 'x' | 'y' | 'facing' | 'length' | 'radius'>;

export const discAt = ({ x, y }: Vec, radius: number): Area => ({
  x,
  y,
  facing: 0,
  length: 0,
  radius,
});

export const endOf = (zone: Area): Vec => offset(zone, zone.facing, zone.length);

/** `x` and `y` are the middle of the cell. */
export interface ZoneCell extends Vec {
  cell: number;
  column: number;
  row: number;
  /** 0 on the zone's spine, 1 at its edge. */
  outward: number;
  /** Units from its start, along its facing. */
  along: number;
}

/** Visits the cells whose middles lie in a zone. The object that it hands over is reused. */
export function eachZoneCell(stage: Stage, zone: Area, visit: (at: ZoneCell) => void): void {
  const end = endOf(zone);
  const ahead = polar(zone.facing, 1);
  // However thin, a zone is never narrower than a row.
  const radius = Math.max(zone.radius, 0.5 / stage.rowsPerUnit);
  const left = columnOf(stage, Math.min(zone.x, end.x) - radius);
  const right = columnOf(stage, Math.max(zone.x, end.x) + radius);
  const bottom = rowOf(stage, Math.max(zone.y, end.y) + radius);
  const at = { x: 0, y: 0, cell: 0, column: 0, row: 0, outward: 0, along: 0 };
  for (at.row = rowOf(stage, Math.min(zone.y, end.y) - radius); at.row <= bottom; at.row++) {
    at.y = (at.row + 0.5 - downOf(stage, 0)) / stage.rowsPerUnit;
    for (at.column = left; at.column <= right; at.column++) {
      at.x = (at.column + 0.5 - acrossOf(stage, 0)) / stage.columnsPerUnit;
      at.outward = distanceToSegment(at, zone, end) / radius;
      if (at.outward > 1) continue;
      at.cell = cellAt(stage, at.column, at.row);
      at.along = (at.x - zone.x) * ahead.x + (at.y - zone.y) * ahead.y;
      visit(at);
    }
  }
}

/** A circle's rim, or a strip's two sides. */
export function outlineZone(stage: Stage, zone: Area, gap: number, brush: Brush): void {
  if (zone.length === 0) return dotRing(stage, zone, zone.radius, gap, brush);
  for (const side of [-0.25, 0.25]) {
    const from = offset(zone, zone.facing + side, zone.radius);
    dotLine(stage, from, offset(from, zone.facing, zone.length), gap, brush);
  }
}
