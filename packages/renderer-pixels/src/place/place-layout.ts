import { clamp, type Vec } from '@void-gladiator/shared';
import type { PixelRect } from '../canvas/layout.ts';
import type { PixelPaintContext } from '../paint-context.ts';

/** Where the parts of a place lie, in the pixels of its art. A large picture enlarges those. */
export interface PlaceLayout {
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  readonly pixelsPerUnit: number;
  /** The floor that shows, below the far wall. */
  readonly floor: PixelRect;
  /** The outside of the walls, where the stands begin. */
  readonly walls: PixelRect;
  /** The pixel of the arena's top left corner. */
  readonly origin: Vec;
}

/** The far wall's face covers this much of the arena. Feet never reach it, only heads do. */
const FACE_OVERLAP_UNITS = 1.5;
/** The far wall takes a share of the rows that it and the stands have. */
const FACE_PIXELS = { share: 0.52, min: 2, max: 7 };
const WALL_TOP_PIXELS = { share: 0.3, max: 3 };
const MIN_SIDE_WALL_PIXELS = 2;
/** A side with less room than this has no seats, and is all wall. */
const MIN_SIDE_STAND_PIXELS = 6;

export function fitPlaceLayout(context: PixelPaintContext): PlaceLayout {
  const scale = Math.ceil(context.spriteScale);
  const shrink = (pixels: number): number => Math.ceil(pixels / scale);
  const height = shrink(context.picture.height);
  const pixelsPerUnit = context.pixelsPerUnit / scale;
  const origin = { x: shrink(context.floor.left), y: shrink(context.floor.top) };
  const floor = {
    left: origin.x,
    top: origin.y + Math.round(FACE_OVERLAP_UNITS * pixelsPerUnit),
    right: shrink(context.floor.right),
    bottom: shrink(context.floor.bottom),
  };
  const thickness = (room: number, min: number): number =>
    clamp(Math.floor(room * WALL_TOP_PIXELS.share), min, WALL_TOP_PIXELS.max);
  const side =
    floor.left < MIN_SIDE_STAND_PIXELS
      ? floor.left + 1
      : thickness(floor.left, MIN_SIDE_WALL_PIXELS);
  const face = clamp(Math.round(floor.top * FACE_PIXELS.share), FACE_PIXELS.min, FACE_PIXELS.max);
  const walls = {
    left: floor.left - side,
    top: floor.top - face,
    right: floor.right + side,
    bottom: floor.bottom + thickness(height - floor.bottom, 1),
  };
  const width = shrink(context.picture.width);
  return { scale, width, height, pixelsPerUnit, floor, walls, origin };
}

/** Returns the fractional pixel of a place that shows a point of the arena. */
export const toPlacePixel = ({ origin, pixelsPerUnit }: PlaceLayout, { x, y }: Vec): Vec => ({
  x: origin.x + x * pixelsPerUnit,
  y: origin.y + y * pixelsPerUnit,
});

export const isInRect = ({ left, top, right, bottom }: PixelRect, x: number, y: number): boolean =>
  x >= left && x < right && y >= top && y < bottom;

/** Returns how many pixels lie between a rectangle and a pixel beyond one of its sides. */
export const pixelsOutside = (rect: PixelRect, x: number, y: number): number =>
  Math.max(rect.left - 1 - x, x - rect.right, rect.top - 1 - y, y - rect.bottom);
