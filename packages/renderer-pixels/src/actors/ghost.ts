import type { ActorAnimation, GhostFigure, Rgb } from '@void-gladiator/protocol';
import { OUTLINE_COLOR } from '../canvas/compile-sprite.ts';
import { drawSprite, spriteCorner } from '../canvas/draw-sprite.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { TRANSPARENT } from '../canvas/picture.ts';
import { blueChannel, greenChannel, mixColors, redChannel } from '../canvas/rgb.ts';
import type { PixelPaintContext } from '../paint-context.ts';
import { chooseFrame, getActorSprite, isMirrored } from './actor-frame.ts';
import { BODY_UNITS, getLyingRows } from './gladiator.ts';

/** A pale grey violet, which no gladiator, ally, enemy or shot has. */
export const GHOST_COLOR = 0xc0bcf0;
/** How much of the ghost's colour the floor takes under the sprite's darkest and brightest pixels. */
const GHOST_SHARES = { darkest: 0.1, brightest: 0.46 };
/** A fade has few steps, so that few pixels change on each tick. */
const FADE_STEPS = 4;

const ANIMATIONS: Record<GhostFigure['pose'], ActorAnimation | null> = {
  standing: 'idle',
  walking: 'move',
  dashing: 'strike',
  fallen: null,
};

const lightness = (color: Rgb): number =>
  (redChannel(color) + greenChannel(color) + blueChannel(color)) / (3 * 255);

/**
 * Tints the bare floor in the shape of the ghost's gladiator, with no outline, shadow or glow. Call it
 * after all else is drawn, so that it can leave out every pixel that has a thing or a warning, and
 * before the darkness and the lighting, which treat it as floor.
 */
export function paintGhost(context: PixelPaintContext, figure: GhostFigure): void {
  const { picture, warningLevels } = context;
  const sprite = getActorSprite(context, figure.look, BODY_UNITS);
  const animation = ANIMATIONS[figure.pose];
  const rows = animation ? chooseFrame(context, sprite, animation, 0) : getLyingRows(sprite);
  const frame = context.sprites.get(rows, sprite.palette);
  const corner = spriteCorner(context, frame, figure);
  const opacity = Math.ceil(figure.opacity * FADE_STEPS) / FADE_STEPS;
  const { darkest, brightest } = GHOST_SHARES;
  drawSprite(context, frame, figure, {
    layer: PIXEL_LAYER.floor,
    mirrored: isMirrored(sprite, figure.facing),
    shade(color, x, y) {
      const index = (corner.y + y) * picture.width + corner.x + x;
      if (color === OUTLINE_COLOR || warningLevels[index] !== 0) return TRANSPARENT;
      const share = darkest + (brightest - darkest) * lightness(color);
      return mixColors(picture.pixels[index] ?? 0, GHOST_COLOR, share * opacity);
    },
  });
}
