import type { ZoneView } from '@void-gladiator/protocol';
import { clamp, distanceToSegment, offset, polar, type Vec } from '@void-gladiator/shared';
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
  const bottom = rowOf(stage, Math.max(zone.y, end.y) + radius);
  const start = { x: zone.x, y: zone.y };
  const leftEdge = acrossOf(stage, 0);
  const at = { x: 0, y: 0, cell: 0, column: 0, row: 0, outward: 0, along: 0 };
  for (let row = rowOf(stage, Math.min(zone.y, end.y) - radius); row <= bottom; row++) {
    at.row = row;
    at.y = (row + 0.5 - downOf(stage, 0)) / stage.rowsPerUnit;
    const span = spanNear(start, end, at.y, radius);
    const right = columnOf(stage, span.right);
    for (let column = columnOf(stage, span.left); column <= right; column++) {
      at.x = (column + 0.5 - leftEdge) / stage.columnsPerUnit;
      at.outward = distanceToSegment(at, start, end) / radius;
      if (at.outward > 1) continue;
      at.column = column;
      at.cell = cellAt(stage, column, row);
      at.along = (at.x - start.x) * ahead.x + (at.y - start.y) * ahead.y;
      visit(at);
    }
  }
}

/** Bounds on the x of the points at height `y` within `radius` of a segment. */
function spanNear(from: Vec, to: Vec, y: number, radius: number): { left: number; right: number } {
  const drop = to.y - from.y;
  const xAt = (share: number): number => from.x + (to.x - from.x) * clamp(share, 0, 1);
  const isLevel = Math.abs(drop) < 1;
  const a = isLevel ? from.x : xAt((y - radius - from.y) / drop);
  const b = isLevel ? to.x : xAt((y + radius - from.y) / drop);
  return { left: Math.min(a, b) - radius, right: Math.max(a, b) + radius };
}

/** A circle's rim, or a strip's two sides. */
export function outlineZone(stage: Stage, zone: Area, gap: number, brush: Brush): void {
  if (zone.length === 0) return dotRing(stage, zone, zone.radius, gap, brush);
  for (const side of [-0.25, 0.25]) {
    const from = offset(zone, zone.facing + side, zone.radius);
    dotLine(stage, from, offset(from, zone.facing, zone.length), gap, brush);
  }
}
