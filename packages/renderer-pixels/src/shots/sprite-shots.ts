// The players' shots that have a sprite. A sprite has one size, so it is the trail that grows.
import type { PixelSprite } from '@void-gladiator/protocol';
import { offsetPoint } from '@void-gladiator/shared';
import { decorativeAnimationTick, frameAt } from '../animation.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import type { Picture } from '../canvas/picture.ts';
import { SHADE } from '../canvas/shades.ts';
import { strokeLine } from '../canvas/strokes.ts';
import { drawTurnedSprite } from '../canvas/turned-sprite.ts';
import type { PixelPaintContext } from '../paint-context.ts';
import type { DrawnShot } from './shot-painter.ts';

const FRAME_TICKS = 3;
/** From this radius on, a share of the trail has a border. */
const BROAD_TRAIL = { radiusUnits: 1, share: 0.5 };

function chooseFrame(
  context: PixelPaintContext,
  { id }: DrawnShot,
  { frames, palette }: PixelSprite,
): Picture {
  const rows = frameAt(frames, id + decorativeAnimationTick(context) / FRAME_TICKS);
  return context.sprites.get(rows, palette, null);
}

/**
 * A sprite with a `diagonal` version points in one of eight directions. Of the others, a long one is
 * turned to its heading, and a square one is round and stays upright.
 */
export function paintSpriteShot(
  context: PixelPaintContext,
  shot: DrawnShot,
  sprite: PixelSprite,
  diagonal: PixelSprite | undefined,
): void {
  const { at, heading, radius, trail, brush } = shot;
  const eighths = Math.round(heading * 8);
  const frame = chooseFrame(context, shot, diagonal && eighths % 2 ? diagonal : sprite);
  const turns = diagonal ? Math.floor(eighths / 2) / 4 : frame.width > frame.height ? heading : 0;
  drawTurnedSprite(context, frame, at, turns, brush.layer);
  if (trail === 0) return;
  const below = { ...brush, layer: PIXEL_LAYER.friendlyZone };
  strokeLine(context, at, offsetPoint(at, heading, -trail), below, {
    from: SHADE.light,
    to: SHADE.dark,
  });
  if (radius < BROAD_TRAIL.radiusUnits) return;
  const middle = offsetPoint(at, heading, -trail * BROAD_TRAIL.share * radius);
  strokeLine(context, at, middle, below, { from: SHADE.light, to: SHADE.dim, edge: SHADE.dark });
}
