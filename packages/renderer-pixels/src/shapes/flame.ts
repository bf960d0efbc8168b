import type { SpriteRows } from '@void-gladiator/protocol';
import { clamp, type Vec } from '@void-gladiator/shared';
import { decorativeAnimationTick, frameAt, hashNoise } from '../animation.ts';
import type { ShadedBrush } from '../canvas/shades.ts';
import { drawTurnedSprite } from '../canvas/turned-sprite.ts';
import type { PixelPaintContext } from '../paint-context.ts';

/** The frames of each size of flame, from an ember up. Each digit is a shade. */
// prettier-ignore
const FLAMES: readonly (readonly SpriteRows[])[] = [
  [
    ['...', '.1.', '121'],
    ['.1.', '.1.', '121'],
  ],
  [
    ['.1.', '.2.', '12.', '232', '121'],
    ['..1', '.21', '.22', '232', '121'],
    ['1..', '12.', '22.', '232', '121'],
  ],
  [
    ['..1..', '..2..', '.12..', '.222.', '12321', '12331', '.232.'],
    ['...1.', '..12.', '..22.', '1232.', '22321', '13321', '.232.'],
    ['.1...', '.21..', '.22.1', '.2322', '12332', '12321', '.232.'],
  ],
  [
    ['..1..', '..2..', '.12..', '.22.1', '12322', '22332', '23332', '12321', '.232.'],
    ['...1.', '...2.', '..22.', '1.22.', '22321', '23322', '23332', '12321', '.232.'],
    ['.1...', '.....', '.21..', '.221.', '.2321', '12332', '23332', '12321', '.232.'],
  ],
];
const FRAME_TICKS = 6;

export const FLAME_SIZE = { ember: 0, small: 1, medium: 2, large: 3 } as const;

/** Draws a tongue of fire that stands on a point. Flames with different seeds flicker apart. */
export function drawFlame(
  context: PixelPaintContext,
  base: Vec,
  brush: ShadedBrush,
  size: number,
  seed: number,
): void {
  const frames = FLAMES[clamp(Math.round(size), FLAME_SIZE.ember, FLAME_SIZE.large)] ?? [];
  const time = decorativeAnimationTick(context) / FRAME_TICKS + hashNoise(seed, 0) * frames.length;
  const sprite = context.sprites.get(frameAt(frames, time), brush.shades, null);
  const rise = (sprite.height / 2 - 1.5 * context.spriteScale) / context.pixelsPerUnit;
  drawTurnedSprite(context, sprite, { x: base.x, y: base.y - rise }, 0, brush.layer);
}
