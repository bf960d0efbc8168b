import { clamp, turnsToVector, type Vec } from '@void-gladiator/shared';
import type { PixelPaintContext } from '../paint-context.ts';
import { toPixelX, toPixelY } from './layout.ts';

/**
 * All points within `radius` of the line that runs `length` along `facing`, in arena units. Every
 * zone has this shape. With a `length` of 0 it is a circle.
 */
export interface Capsule extends Vec {
  facing: number;
  length: number;
  radius: number;
}

export const circle = ({ x, y }: Vec, radius: number): Capsule => ({
  x,
  y,
  facing: 0,
  length: 0,
  radius,
});

/** A pixel of the floor inside a capsule. */
export interface CapsulePixel {
  index: number;
  column: number;
  row: number;
  /** The distance from the centre line, in arena units. */
  distance: number;
  /** The pixel's position along the centre line and to its right, in arena units. */
  along: number;
  across: number;
}

/** Calls `visit` for each floor pixel whose centre is in a capsule. The object is reused. */
export function forEachCapsulePixel(
  context: PixelPaintContext,
  shape: Capsule,
  visit: (pixel: CapsulePixel) => void,
): void {
  const { floor, pixelsPerUnit, picture } = context;
  const ahead = turnsToVector(shape.facing, 1);
  const x = toPixelX(context, shape.x);
  const y = toPixelY(context, shape.y);
  const length = shape.length * pixelsPerUnit;
  const radius = shape.radius * pixelsPerUnit;
  const deltaY = ahead.y * length;
  const isLevel = Math.abs(deltaY) < 1;
  const pixel = { index: 0, column: 0, row: 0, distance: 0, along: 0, across: 0 };
  const bottom = Math.min(floor.bottom, Math.max(y, y + deltaY) + radius);
  for (
    let row = Math.max(floor.top, Math.floor(Math.min(y, y + deltaY) - radius));
    row < bottom;
    row++
  ) {
    const down = row + 0.5 - y;
    // Only this part of the centre line is within `radius` of the row.
    const startX = x + ahead.x * length * (isLevel ? 0 : clamp((down - radius) / deltaY, 0, 1));
    const endX = x + ahead.x * length * (isLevel ? 1 : clamp((down + radius) / deltaY, 0, 1));
    const right = Math.min(floor.right, Math.max(startX, endX) + radius);
    for (
      let column = Math.max(floor.left, Math.floor(Math.min(startX, endX) - radius));
      column < right;
      column++
    ) {
      const aside = column + 0.5 - x;
      const along = aside * ahead.x + down * ahead.y;
      const across = down * ahead.x - aside * ahead.y;
      const beyond = along < 0 ? along : along > length ? along - length : 0;
      const squared = beyond * beyond + across * across;
      if (squared > radius * radius) continue;
      pixel.index = row * picture.width + column;
      pixel.column = column;
      pixel.row = row;
      pixel.distance = Math.sqrt(squared) / pixelsPerUnit;
      pixel.along = along / pixelsPerUnit;
      pixel.across = across / pixelsPerUnit;
      visit(pixel);
    }
  }
}
