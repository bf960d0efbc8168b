import { ARENA_SIZE, SPRITE_PIXELS_PER_UNIT } from '@void-gladiator/protocol';
import { clamp, type Vec } from '@void-gladiator/shared';

/** `right` and `bottom` are just outside the rectangle. */
export interface PixelRect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Where the arena lies in a picture. The walls and the stands fill the rest. */
export interface PictureLayout {
  readonly floor: PixelRect;
  readonly pixelsPerUnit: number;
  /** A whole number, except in a picture too small for the sprites, where it is a half. */
  readonly spriteScale: number;
}

const SIDE_WALL_PIXELS = 2;
/** The rows kept for the walls and stands: at least `min`, and a share of a taller picture. */
const STAND_ROWS = { min: 8, share: 0.3, above: 52 };
const TOP_STAND_SHARE = 0.6;
/** How much smaller or larger than its sprites' own scale the arena may be drawn. */
const SPRITE_FIT = { min: 0.75, max: 1.25 };

/** Scales the arena to fit a picture, but never so far that the sprites miss their radius. */
export function fitPictureLayout(width: number, height: number): PictureLayout {
  const standRows = Math.max(STAND_ROWS.min, (height - STAND_ROWS.above) * STAND_ROWS.share);
  const largest = Math.min(
    (width - 2 * SIDE_WALL_PIXELS) / ARENA_SIZE.width,
    (height - standRows) / ARENA_SIZE.height,
  );
  const fit = largest / SPRITE_PIXELS_PER_UNIT;
  const spriteScale = fit < SPRITE_FIT.min ? 0.5 : Math.floor(fit + 1 - SPRITE_FIT.min);
  const pixelsPerUnit = Math.min(
    largest,
    Math.ceil(spriteScale) * SPRITE_FIT.max * SPRITE_PIXELS_PER_UNIT,
  );
  const floorWidth = Math.round(ARENA_SIZE.width * pixelsPerUnit);
  const floorHeight = Math.round(ARENA_SIZE.height * pixelsPerUnit);
  const left = (width - floorWidth) >> 1;
  const top = Math.round((height - floorHeight) * TOP_STAND_SHARE);
  return {
    floor: { left, top, right: left + floorWidth, bottom: top + floorHeight },
    pixelsPerUnit,
    spriteScale,
  };
}

/** Converts an arena x to a fractional pixel column. */
export const toPixelX = ({ floor, pixelsPerUnit }: PictureLayout, x: number): number =>
  floor.left + x * pixelsPerUnit;

/** Converts an arena y to a fractional pixel row. */
export const toPixelY = ({ floor, pixelsPerUnit }: PictureLayout, y: number): number =>
  floor.top + y * pixelsPerUnit;

/** Returns the point of the arena that is under a point of the picture, or the nearest point. */
export const toArenaPoint = (
  { floor, pixelsPerUnit }: PictureLayout,
  x: number,
  y: number,
): Vec => ({
  x: clamp((x - floor.left) / pixelsPerUnit, 0, ARENA_SIZE.width),
  y: clamp((y - floor.top) / pixelsPerUnit, 0, ARENA_SIZE.height),
});
