import type { Rgb } from '@void-gladiator/protocol';
import { clamp, type Vec } from '@void-gladiator/shared';
import { SIGNAL_COLORS } from '../canvas/signal-colors.ts';

/** A pixel, placed relative to the middle of the sprite. It is rounded when it is painted. */
export interface DeathPixel extends Vec {
  color: Rgb;
}

export interface Particle extends DeathPixel {
  opacity: number;
}

/** One moment of a death. The lists are painted in this order. */
export interface DeathFrame {
  /** Dust, stains and shock waves. */
  ground: Particle[];
  /** Rays and flares. Reduced motion leaves them out. */
  flashes: Particle[];
  sparks: Particle[];
  /** The solid pieces, which get an outline. */
  body: DeathPixel[];
}

/** The pixels that a death is made from. */
export interface Corpse {
  /** The first idle frame, the last frame of the wind-up, and the last of the strike. */
  standing: DeathPixel[];
  rearing: DeathPixel[];
  crouching: DeathPixel[];
  /** What is left whole, such as a crown, placed at the top of `standing`. It may be empty. */
  relic: DeathPixel[];
  /** The distance from the middle to the feet. Deaths measure their reach in these. */
  radius: number;
  color: Rgb;
}

/**
 * Draws a death at a `time` from 0 to 1. The frame at 1 holds the remains, and nothing else. Each
 * style names the times at which its phases start.
 */
export type DeathAnimation = (corpse: Corpse, time: number) => DeathFrame;

/** The light that escapes from a champion, in the magenta of its marks. */
export const LIGHT = { core: 0xfff0ff, bright: SIGNAL_COLORS.champion, dim: 0x9c3cb8 } as const;
export const VOID_COLOR = 0x0c0614;

/** Returns how far `time` is through a phase: 0 until its start, and 1 from its end. */
export const progress = (time: number, start: number, end: number): number =>
  clamp((time - start) / (end - start), 0, 1);

export const easeIn = (share: number): number => share * share;
export const easeOut = (share: number): number => 1 - easeIn(1 - share);

/** Rises from 0 to 1 and falls back, like a thrown stone. */
export const arc = (share: number): number => 4 * share * (1 - share);

const FIRST_LANDING = 0.65;
const BOUNCE_HEIGHT = 0.14;

/** Returns the share of a fall that is done, with one small bounce at the end. */
export const fallAndBounce = (share: number): number =>
  share < FIRST_LANDING
    ? easeIn(share / FIRST_LANDING)
    : 1 - BOUNCE_HEIGHT * arc(progress(share, FIRST_LANDING, 1));
