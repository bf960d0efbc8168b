// Functions that start each kind of particle effect. `event-effects.ts` combines them.
import {
  offsetPoint,
  pointBetween,
  randomBetween,
  randomFraction,
  turnsToVector,
  type Vec,
} from '@void-gladiator/shared';
import { SIGNAL_COLORS } from '../canvas/signal-colors.ts';
import { addEffect, type EffectSpawnContext } from './effect-state.ts';

const LIGHTNING_TICKS = 6;
const CUT_TICKS = 7;

/** Particles that fly outwards. Each goes a random share of `radiusUnits` and of `lifeTicks`. */
interface ParticleBurst {
  count: number;
  radiusUnits: number;
  lifeTicks: number;
}

interface FlashSpec {
  radiusUnits: number;
  /** The brightness at the flash's centre when it starts, from 1 (faint) to 6. */
  peakLightLevel: number;
  lifeTicks: number;
}

interface RingSpec {
  fromRadiusUnits: number;
  toRadiusUnits: number;
  lifeTicks: number;
}

export const withWhiteColor = (origin: EffectSpawnContext): EffectSpawnContext => ({
  ...origin,
  color: SIGNAL_COLORS.white,
});

export function spawnSparks(
  origin: EffectSpawnContext,
  { count, radiusUnits, lifeTicks }: ParticleBurst,
): void {
  const { random } = origin.effects;
  for (let i = 0; i < count; i++) {
    const travel = turnsToVector(
      randomFraction(random),
      radiusUnits * randomBetween(random, 0.3, 1),
    );
    const life = lifeTicks * randomBetween(random, 0.6, 1);
    addEffect(i % 4 === 3 ? withWhiteColor(origin) : origin, { kind: 'spark', travel }, life);
  }
}

export function spawnDebris(
  origin: EffectSpawnContext,
  { count, radiusUnits, lifeTicks }: ParticleBurst,
): void {
  const { random } = origin.effects;
  for (let i = 0; i < count; i++) {
    const travel = turnsToVector(
      randomFraction(random),
      radiusUnits * randomBetween(random, 0.4, 1),
    );
    addEffect(
      origin,
      { kind: 'spark', travel, isDebris: true },
      lifeTicks * randomBetween(random, 0.6, 1),
    );
  }
}

export const spawnFlash = (
  origin: EffectSpawnContext,
  { radiusUnits, peakLightLevel, lifeTicks }: FlashSpec,
): void => addEffect(origin, { kind: 'flash', radiusUnits, peakLightLevel }, lifeTicks);

export const spawnRing = (
  origin: EffectSpawnContext,
  { fromRadiusUnits, toRadiusUnits, lifeTicks }: RingSpec,
): void => addEffect(origin, { kind: 'ring', fromRadiusUnits, toRadiusUnits }, lifeTicks);

export const spawnCut = (origin: EffectSpawnContext): void =>
  addEffect(origin, { kind: 'cut' }, CUT_TICKS);

export function spawnLightning(origin: EffectSpawnContext, to: Vec): void {
  const { at, effects } = origin;
  const kinks = [0.2, 0.4, 0.6, 0.8].map((share) =>
    offsetPoint(pointBetween(at, to, share), randomFraction(effects.random), 1.2),
  );
  addEffect(origin, { kind: 'lightning', path: [...kinks, to] }, LIGHTNING_TICKS);
}
