import type { Capsule } from '@void-gladiator/renderer-pixels';
import {
  clamp,
  distanceToSegment,
  offsetPoint,
  turnsToVector,
  type Vec,
} from '@void-gladiator/shared';
import {
  floorCellIndex,
  toColumn,
  toFractionalColumn,
  toFractionalRow,
  toRow,
} from '../coordinates.ts';
import { drawDottedLine, drawDottedRing } from '../draw-dots.ts';
import type { ArenaBrush } from '../layers.ts';
import type { ArenaPaintContext } from '../paint-context.ts';

export const zoneEndPoint = (zone: Capsule): Vec => offsetPoint(zone, zone.facing, zone.length);

/** A cell inside a zone. `x` and `y` are the arena point at the cell's centre. */
export interface ZoneCell extends Vec {
  cell: number;
  column: number;
  row: number;
  /** The distance from the zone's centre line, from 0 on that line to 1 at the zone's edge. */
  radiusShare: number;
  /** The distance from the zone's start in the direction that it faces, in arena units. */
  alongUnits: number;
}

/**
 * Calls `visit` for each cell whose centre is in a zone. Every call gets the same reused object.
 */
export function forEachZoneCell(
  context: ArenaPaintContext,
  zone: Capsule,
  visit: (at: ZoneCell) => void,
): void {
  const end = zoneEndPoint(zone);
  const ahead = turnsToVector(zone.facing, 1);
  // A zone is drawn at least one row thick, so that a thin zone is still visible.
  const radius = Math.max(zone.radius, 0.5 / context.rowsPerUnit);
  const bottom = toRow(context, Math.max(zone.y, end.y) + radius);
  const start = { x: zone.x, y: zone.y };
  const leftEdge = toFractionalColumn(context, 0);
  const at = { x: 0, y: 0, cell: 0, column: 0, row: 0, radiusShare: 0, alongUnits: 0 };
  for (let row = toRow(context, Math.min(zone.y, end.y) - radius); row <= bottom; row++) {
    at.row = row;
    at.y = (row + 0.5 - toFractionalRow(context, 0)) / context.rowsPerUnit;
    const range = xRangeNearSegment(start, end, at.y, radius);
    const right = toColumn(context, range.right);
    for (let column = toColumn(context, range.left); column <= right; column++) {
      at.x = (column + 0.5 - leftEdge) / context.columnsPerUnit;
      at.radiusShare = distanceToSegment(at, start, end) / radius;
      if (at.radiusShare > 1) continue;
      at.column = column;
      at.cell = floorCellIndex(context, column, row);
      at.alongUnits = (at.x - start.x) * ahead.x + (at.y - start.y) * ahead.y;
      visit(at);
    }
  }
}

/** Returns an x range that holds all points at height `y` within `radius` of a segment. */
function xRangeNearSegment(
  from: Vec,
  to: Vec,
  y: number,
  radius: number,
): { left: number; right: number } {
  const deltaY = to.y - from.y;
  const xAt = (share: number): number => from.x + (to.x - from.x) * clamp(share, 0, 1);
  const isHorizontal = Math.abs(deltaY) < 1;
  const a = isHorizontal ? from.x : xAt((y - radius - from.y) / deltaY);
  const b = isHorizontal ? to.x : xAt((y + radius - from.y) / deltaY);
  return { left: Math.min(a, b) - radius, right: Math.max(a, b) + radius };
}

/**
 * Draws a dotted outline: a ring for a round zone, or the two long sides of a strip. A `gap` of 1
 * is solid, and 2 draws every other dot.
 */
export function drawZoneOutline(
  context: ArenaPaintContext,
  zone: Capsule,
  gap: number,
  brush: ArenaBrush,
): void {
  if (zone.length === 0) return drawDottedRing(context, zone, zone.radius, gap, brush);
  for (const side of [-0.25, 0.25]) {
    const from = offsetPoint(zone, zone.facing + side, zone.radius);
    drawDottedLine(context, from, offsetPoint(from, zone.facing, zone.length), gap, brush);
  }
}
