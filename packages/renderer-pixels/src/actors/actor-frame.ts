import {
  SPRITE_PIXELS_PER_UNIT,
  type ActorAnimation,
  type ActorSprite,
  type Rgb,
  type SpriteRows,
} from '@void-gladiator/protocol';
import { clamp, findById, wrapTurns, type Vec } from '@void-gladiator/shared';
import { frameAt } from '../animation.ts';
import { OUTLINE_COLOR } from '../canvas/compile-sprite.ts';
import { spriteCorner } from '../canvas/draw-sprite.ts';
import { addShadow } from '../canvas/lighting.ts';
import type { Picture } from '../canvas/picture.ts';
import { mixColors } from '../canvas/rgb.ts';
import { SIGNAL_COLORS } from '../canvas/signal-colors.ts';
import type { VisualEffectState } from '../effects/effect-state.ts';
import type { PixelPaintContext } from '../paint-context.ts';

const FRAME_TICKS: Record<ActorAnimation, number> = { idle: 16, move: 4, windup: 5, strike: 4 };
/** An actor still counts as moving for this long after a step, so that a short stop does not show. */
const MOVING_TICKS = 3;
const MAX_DISC_PIXELS = 48;

const discs = new Map<string, ActorSprite>();

/** Returns the sprite of a look, or a disc in the look's colour if it has none. */
export function getActorSprite(
  { art, looks }: PixelPaintContext,
  look: string,
  radius: number,
): ActorSprite {
  const sprite = findById(art.actors, look);
  if (sprite) return sprite;
  const color = findById(looks.actors, look)?.color ?? SIGNAL_COLORS.white;
  const size = clamp(Math.round(2 * radius * SPRITE_PIXELS_PER_UNIT), 3, MAX_DISC_PIXELS);
  const key = `${color} ${size}`;
  const disc = discs.get(key) ?? createDiscSprite(color, size);
  discs.set(key, disc);
  return disc;
}

function createDiscSprite(color: number, size: number): ActorSprite {
  const offsets = Array.from({ length: size }, (_, index) => index + 0.5 - size / 2);
  const rows = offsets.map((y) =>
    offsets.map((x) => (Math.hypot(x, y) > size / 2 ? '.' : y > size / 4 ? 'd' : 'm')).join(''),
  );
  return {
    palette: { m: color, d: mixColors(color, 0, 0.35) },
    animations: { idle: [rows], move: [rows], windup: [rows], strike: [rows] },
    turns: false,
    color,
  };
}

/** Returns this tick's frame of an animation. The id keeps actors from moving in step. */
export function chooseFrame(
  { tick, motion }: PixelPaintContext,
  sprite: ActorSprite,
  animation: ActorAnimation,
  id: number,
): SpriteRows {
  const isStill = motion === 'reduced' && animation !== 'move';
  return frameAt(
    sprite.animations[animation],
    isStill ? 0 : (tick + id * 3) / FRAME_TICKS[animation],
  );
}

export const walkingOrIdle = ({ tracks, tick }: VisualEffectState, id: number): ActorAnimation =>
  tick - (tracks.get(id)?.movedTick ?? -Infinity) < MOVING_TICKS ? 'move' : 'idle';

export const isMirrored = ({ turns }: { turns: boolean }, facing: number): boolean =>
  turns && Math.abs(wrapTurns(facing) - 0.5) < 0.25;

/** Adds the shadow under the feet of a sprite that is centred on `at`. */
export function addActorShadow(context: PixelPaintContext, frame: Picture, at: Vec): void {
  const { x, y } = spriteCorner(context, frame, at);
  addShadow(
    context,
    { x: x + frame.width / 2 + 0.5, y: y + frame.height - 0.5 },
    frame.width * 0.48,
  );
}

/** Returns a `shade` for a sprite, which tints all but its outline. */
export const tintBody =
  (tint: Rgb, share: number) =>
  (color: Rgb): Rgb =>
    color === OUTLINE_COLOR ? color : mixColors(color, tint, share);
