// Where things lie in a GIF's picture. Lengths are in the HUD's pixels, unless a name says otherwise.
import { ARENA_SIZE, SPRITE_PIXELS_PER_UNIT } from '@void-gladiator/protocol';
import type { PictureLayout } from '@void-gladiator/renderer-pixels';

/** One of the arena's pixels is this many of the HUD's, so that text is finer than the sprites. */
export const ARENA_SCALE = 2;

/** The walls and stands around the floor, in the arena's pixels. */
const STANDS = { side: 2, top: 14, bottom: 6 };
const floor = {
  left: STANDS.side,
  top: STANDS.top,
  right: STANDS.side + ARENA_SIZE.width * SPRITE_PIXELS_PER_UNIT,
  bottom: STANDS.top + ARENA_SIZE.height * SPRITE_PIXELS_PER_UNIT,
};

/** The arena's own picture, in its own pixels. */
export const ARENA_PICTURE = {
  width: floor.right + STANDS.side,
  height: floor.bottom + STANDS.bottom,
  layout: { floor, pixelsPerUnit: SPRITE_PIXELS_PER_UNIT, spriteScale: 1 } satisfies PictureLayout,
};

/** The height of the bars above and below the arena. */
export const BAR_HEIGHT = 15;
/** The space at each end of a bar. */
export const MARGIN = 6;

export const GIF_SIZE = {
  width: ARENA_PICTURE.width * ARENA_SCALE,
  height: ARENA_PICTURE.height * ARENA_SCALE + 2 * BAR_HEIGHT,
  scale: 2,
};

export const CENTRE_X = GIF_SIZE.width / 2;

export const FLOOR = {
  x: floor.left * ARENA_SCALE,
  y: BAR_HEIGHT + floor.top * ARENA_SCALE,
  width: (floor.right - floor.left) * ARENA_SCALE,
  height: (floor.bottom - floor.top) * ARENA_SCALE,
};
