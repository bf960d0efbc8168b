import type { Rgb } from '@void-gladiator/protocol';
import { createRandom, type Random, type Vec } from '@void-gladiator/shared';

export type Shape =
  /** A dot that flies `reach` from its place, slowing as it goes. With a glyph, a piece of debris. */
  | { kind: 'spark'; reach: Vec; glyph?: string }
  | { kind: 'flash'; radius: number; peak: number }
  | { kind: 'ring'; fromRadius: number; toRadius: number }
  | { kind: 'label'; text: string }
  /** An after-image of a dashing gladiator. */
  | { kind: 'ghost'; look: string; facing: number }
  /** A slain champion, cracking apart. */
  | { kind: 'ruin'; look: string }
  | { kind: 'lightning'; path: Vec[] };

/** An effect never changes: how it looks follows from its age. It may be born in the future. */
export type Effect = Shape & { at: Vec; color: Rgb; bornTick: number; lifeTicks: number };

/** States of the whole picture: a shake, the wall red after a wound, Favour lit up by a change. */
export type Cue = 'shake' | 'alarm' | 'favourRose' | 'favourFell';

/** All that the renderer remembers between frames. None of it touches the game. */
export interface Effects {
  tick: number;
  random: Random;
  list: Effect[];
  /** The tick at which each cue ends. */
  cues: Map<Cue, number>;
  /** The tick of each enemy's last white flash, by its id. */
  struck: Map<number, number>;
}

/** Beyond this, new effects are dropped, which bounds the cost of a frame. */
const MAX_EFFECTS = 700;
const STRUCK_TICKS = 2;
/** An enemy under steady fire flashes no more than three times a second. */
export const STRUCK_REST_TICKS = 10;

export const createEffects = (): Effects => ({
  tick: -Infinity,
  random: createRandom('effects'),
  list: [],
  cues: new Map(),
  struck: new Map(),
});

/** Where, when and in what colour effects are to start. */
export interface Origin {
  effects: Effects;
  at: Vec;
  color: Rgb;
  delayTicks?: number;
}

export function emit(
  { effects, at, color, delayTicks = 0 }: Origin,
  shape: Shape,
  lifeTicks: number,
): void {
  if (effects.list.length >= MAX_EFFECTS) return;
  effects.list.push({ ...shape, at, color, bornTick: effects.tick + delayTicks, lifeTicks });
}

export function cue(effects: Effects, name: Cue, ticks: number): void {
  effects.cues.set(name, Math.max(effects.tick + ticks, effects.cues.get(name) ?? 0));
}

export const isActive = (effects: Effects, name: Cue): boolean =>
  effects.tick < (effects.cues.get(name) ?? -Infinity);

export const isStruck = (effects: Effects, enemyId: number): boolean =>
  effects.tick - (effects.struck.get(enemyId) ?? -Infinity) < STRUCK_TICKS;

const SHAKE_COLUMNS = [1, 1, 0, -1, -1, 0];

export const shakeColumnsOf = (effects: Effects): number =>
  isActive(effects, 'shake') ? (SHAKE_COLUMNS[effects.tick % SHAKE_COLUMNS.length] ?? 0) : 0;
