import type { Rgb } from '@void-gladiator/protocol';
import { createRandom, type Random, type Vec } from '@void-gladiator/shared';
import type { MotionAndEffectSettings } from '../animation.ts';
import type { Death } from '../deaths/update-deaths.ts';
import { createFloorMarks, type FloorMarks } from './floor-marks.ts';
import type { Track } from './tracks.ts';

export type VisualEffectShape =
  /** A dot that moves by `travel` from its origin, slowing down. Debris is larger. */
  | { kind: 'spark'; travel: Vec; isDebris?: boolean }
  | { kind: 'flash'; radiusUnits: number; peakLightLevel: number }
  | { kind: 'ring'; fromRadiusUnits: number; toRadiusUnits: number }
  /** An after-image that a dashing gladiator leaves behind. */
  | { kind: 'afterimage'; look: string; facing: number }
  /** A killed champion's sprite, which crumbles away in the glyph look. */
  | { kind: 'corpse'; look: string }
  /** A cross on an enemy that a dash passed through. */
  | { kind: 'cut' }
  | { kind: 'lightning'; path: Vec[] };

/**
 * An effect never changes: its appearance is computed from its age. A delayed effect has a
 * `startTick` in the future.
 */
export interface TimedEffect {
  at: Vec;
  color: Rgb;
  startTick: number;
  lifeTicks: number;
}

export type VisualEffect = VisualEffectShape & TimedEffect & { glyphsOnly?: boolean };

/** Text that floats up from the fight: a word, a score, or both. */
export interface FloatingLabel extends TimedEffect {
  text: string;
  score: number;
}

/** Returns 0 when an effect starts and 1 when it ends. It is negative while the effect waits. */
export const effectAge = ({ startTick, lifeTicks }: TimedEffect, tick: number): number =>
  (tick - startTick) / lifeTicks;

/** Returns the share of its way that a spark or a cut has gone at an age. It slows down. */
export const travelledShare = (age: number): number => 1 - 0.85 * (1 - age) ** 3;

export const ringRadius = (
  { fromRadiusUnits, toRadiusUnits }: VisualEffect & { kind: 'ring' },
  age: number,
): number => fromRadiusUnits + (toRadiusUnits - fromRadiusUnits) * age * (2 - age);

/**
 * The "Effects: Light" setting keeps only the effects that inform the player. The "Motion: Reduced"
 * setting drops flashes.
 */
export function isEffectEnabled(
  { motion, effects }: MotionAndEffectSettings,
  { kind }: VisualEffect,
): boolean {
  if (effects === 'light') return kind === 'corpse' || kind === 'lightning';
  return motion === 'full' || kind !== 'flash';
}

/**
 * A timed effect on the whole picture: a screen shake, the wall turning red after a hit, the
 * Favour multiplier being highlighted after it changes, or the crowd cheering a boss's death.
 */
export type ScreenEffect = 'shake' | 'hurt' | 'favourRose' | 'favourFell' | 'cheer';

/**
 * The cosmetic effects in progress. They have their own random numbers, and never affect the game.
 */
export interface VisualEffectState {
  tick: number;
  random: Random;
  list: VisualEffect[];
  labels: FloatingLabel[];
  deaths: Death[];
  floorMarks: FloorMarks;
  /** What each actor and pickup has been doing, by id. */
  tracks: Map<number, Track>;
  /** The tick at which each screen effect ends. */
  screenEffectEndTicks: Map<ScreenEffect, number>;
  /** The tick at which each enemy's last hit flash started, by enemy id. */
  hitFlashTicks: Map<number, number>;
}

/** Effects beyond this count are dropped, which limits the cost of a frame. */
const MAX_EFFECTS = 700;
/** A flash's `peakLightLevel` runs from 1 to this. */
export const MAX_FLASH_LEVEL = 6;
const HIT_FLASH_TICKS = 2;
/** This interval keeps an enemy under steady fire from flashing more than three times a second. */
export const HIT_FLASH_INTERVAL_TICKS = 10;

export const createEffectState = (): VisualEffectState => ({
  tick: -Infinity,
  random: createRandom('effects'),
  list: [],
  labels: [],
  deaths: [],
  floorMarks: createFloorMarks(0),
  tracks: new Map(),
  screenEffectEndTicks: new Map(),
  hitFlashTicks: new Map(),
});

/** The position, colour and delay of new effects, and the state that they are added to. */
export interface EffectSpawnContext {
  effects: VisualEffectState;
  at: Vec;
  color: Rgb;
  delayTicks?: number;
  /** The pixel look leaves these effects out, because it has its own. */
  glyphsOnly?: boolean;
}

export function addEffect(
  { effects, at, color, delayTicks = 0, glyphsOnly }: EffectSpawnContext,
  shape: VisualEffectShape,
  lifeTicks: number,
): void {
  if (effects.list.length >= MAX_EFFECTS) return;
  effects.list.push({
    ...shape,
    at,
    color,
    startTick: effects.tick + delayTicks,
    lifeTicks,
    glyphsOnly,
  });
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

const SHAKE_OFFSETS = [1, 1, 0, -1, -1, 0];

/** Returns how many columns or pixels the screen shake shifts things by in this tick. */
export const screenShakeOffset = (effects: VisualEffectState): number =>
  isScreenEffectActive(effects, 'shake')
    ? (SHAKE_OFFSETS[effects.tick % SHAKE_OFFSETS.length] ?? 0)
    : 0;
