import type { Rgb } from '@void-gladiator/protocol';
import { createRandom, type Random, type Vec } from '@void-gladiator/shared';

export type VisualEffectShape =
  /** A dot that moves by `travel` from its origin, slowing down. With a glyph, it is debris. */
  | { kind: 'spark'; travel: Vec; glyph?: string }
  | { kind: 'flash'; radiusUnits: number; peakLightLevel: number }
  | { kind: 'ring'; fromRadiusUnits: number; toRadiusUnits: number }
  | { kind: 'floatingText'; text: string }
  /** An after-image that a dashing gladiator leaves behind. */
  | { kind: 'afterimage'; look: string; facing: number }
  /** A killed champion's sprite, which crumbles away. */
  | { kind: 'corpse'; look: string }
  /** A cross on an enemy that a dash passed through. */
  | { kind: 'cut' }
  | { kind: 'lightning'; path: Vec[] };

/**
 * An effect never changes: its appearance is computed from its age. A delayed effect has a
 * `startTick` in the future.
 */
export type VisualEffect = VisualEffectShape & {
  at: Vec;
  color: Rgb;
  startTick: number;
  lifeTicks: number;
};

/**
 * A timed effect on the whole picture: a screen shake, the wall turning red after a hit, or the
 * Favour multiplier being highlighted after it changes.
 */
export type ScreenEffect = 'shake' | 'hurt' | 'favourRose' | 'favourFell';

/**
 * The cosmetic effects in progress. They have their own random numbers, and never affect the game.
 */
export interface VisualEffectState {
  tick: number;
  random: Random;
  list: VisualEffect[];
  /** The tick at which each screen effect ends. */
  screenEffectEndTicks: Map<ScreenEffect, number>;
  /** The tick at which each enemy's last hit flash started, by enemy id. */
  hitFlashTicks: Map<number, number>;
}

/** Effects beyond this count are dropped, which limits the cost of a frame. */
const MAX_EFFECTS = 700;
const HIT_FLASH_TICKS = 2;
/** This interval keeps an enemy under steady fire from flashing more than three times a second. */
export const HIT_FLASH_INTERVAL_TICKS = 10;

export const createEffectState = (): VisualEffectState => ({
  tick: -Infinity,
  random: createRandom('effects'),
  list: [],
  screenEffectEndTicks: new Map(),
  hitFlashTicks: new Map(),
});

/** The position, colour and delay of new effects, and the state that they are added to. */
export interface EffectSpawnContext {
  effects: VisualEffectState;
  at: Vec;
  color: Rgb;
  delayTicks?: number;
}

export function addEffect(
  { effects, at, color, delayTicks = 0 }: EffectSpawnContext,
  shape: VisualEffectShape,
  lifeTicks: number,
): void {
  if (effects.list.length >= MAX_EFFECTS) return;
  effects.list.push({ ...shape, at, color, startTick: effects.tick + delayTicks, lifeTicks });
}

export function startScreenEffect(
  effects: VisualEffectState,
  name: ScreenEffect,
  { lifeTicks }: { lifeTicks: number },
): void {
  effects.screenEffectEndTicks.set(
    name,
    Math.max(effects.tick + lifeTicks, effects.screenEffectEndTicks.get(name) ?? 0),
  );
}

export const isScreenEffectActive = (effects: VisualEffectState, name: ScreenEffect): boolean =>
  effects.tick < (effects.screenEffectEndTicks.get(name) ?? -Infinity);

export const isHitFlashing = (effects: VisualEffectState, enemyId: number): boolean =>
  effects.tick - (effects.hitFlashTicks.get(enemyId) ?? -Infinity) < HIT_FLASH_TICKS;

const SHAKE_COLUMNS = [1, 1, 0, -1, -1, 0];

/** Returns how many columns the screen shake shifts the arena by in this tick. */
export const screenShakeColumns = (effects: VisualEffectState): number =>
  isScreenEffectActive(effects, 'shake')
    ? (SHAKE_COLUMNS[effects.tick % SHAKE_COLUMNS.length] ?? 0)
    : 0;
