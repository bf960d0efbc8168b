import type { SpriteRows } from '@void-gladiator/protocol';

/** The player's settings that limit animation and decoration. */
export interface MotionAndEffectSettings {
  /** Reduced motion has no screen shake, flashes or blinking. */
  motion: 'full' | 'reduced';
  /** The `light` value leaves out decoration, to send fewer bytes over a slow connection. */
  effects: 'full' | 'light';
}

/** The moment that is being painted, and the settings that limit its animation. */
interface AnimationContext extends MotionAndEffectSettings {
  tick: number;
}

/** Whether purely decorative shaking, flashing and flickering are allowed. */
export const allowsDecorativeMotion = ({ motion, effects }: MotionAndEffectSettings): boolean =>
  motion === 'full' && effects === 'full';

/** Whether a blink is on at this tick. It is on for `halfPeriodTicks`, then off for as long. */
export const isBlinkOnAtTick = (tick: number, halfPeriodTicks: number): boolean =>
  Math.floor(tick / halfPeriodTicks) % 2 === 0;

/** Whether a blinking highlight is on in this frame. With reduced motion it is always on. */
export const isBlinkOn = (context: AnimationContext, halfPeriodTicks: number): boolean =>
  context.motion === 'reduced' || isBlinkOnAtTick(context.tick, halfPeriodTicks);

/** Returns the tick that drives decorative animations, or 0 if they are switched off. */
export const decorativeAnimationTick = (context: AnimationContext): number =>
  allowsDecorativeMotion(context) ? context.tick : 0;

const NO_ROWS: SpriteRows = [];

/** Returns the frame of a loop at a `time` counted in frames, which may be fractional or negative. */
export const frameAt = (frames: readonly SpriteRows[], time: number): SpriteRows =>
  frames.at(Math.floor(time) % frames.length) ?? NO_ROWS;

/** Returns a fraction in [0, 1) that looks random but depends only on the arguments. */
export function hashNoise(a: number, b: number, c = 0): number {
  let bits = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c + 1, 0xc2b2ae35);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return ((bits ^ (bits >>> 13)) >>> 0) / 0x100000000;
}
