// Functions that start each kind of particle effect. `event-effects.ts` combines them.
import {
  randomBetween,
  randomFraction,
  offsetPoint,
  pickRandom,
  turnsToVector,
  type Vec,
} from '@void-gladiator/shared';
import { THEME } from '../canvas/theme.ts';
import { addEffect, type EffectSpawnContext } from './effect-state.ts';

const LIGHTNING_TICKS = 6;
const CUT_TICKS = 7;
const DEBRIS = ['▪', '▖', '▝', '▘', '▗', '▚'];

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
  color: THEME.strong,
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
      { kind: 'spark', travel, glyph: pickRandom(random, DEBRIS) },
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

export const spawnFloatingText = (
  origin: EffectSpawnContext,
  { text, lifeTicks }: { text: string; lifeTicks: number },
): void => addEffect(origin, { kind: 'floatingText', text }, lifeTicks);

export const spawnCut = (origin: EffectSpawnContext): void =>
  addEffect(origin, { kind: 'cut' }, CUT_TICKS);

export function spawnLightning(origin: EffectSpawnContext, to: Vec): void {
  const { at, effects } = origin;
  const kinks = [0.2, 0.4, 0.6, 0.8].map((share) => {
    const onLine = { x: at.x + (to.x - at.x) * share, y: at.y + (to.y - at.y) * share };
    return offsetPoint(onLine, randomFraction(effects.random), 1.2);
  });
  addEffect(origin, { kind: 'lightning', path: [...kinks, to] }, LIGHTNING_TICKS);
}

/**
 * Starts the death of an enemy above common rank: small blasts for `crumbleTicks`, then a burst of
 * rings and debris.
 */
export function spawnBossDeathEffects(
  origin: EffectSpawnContext,
  look: string,
  radiusUnits: number,
  crumbleTicks: number,
): void {
  const { random } = origin.effects;
  addEffect(origin, { kind: 'corpse', look }, crumbleTicks);
  for (let delayTicks = 0; delayTicks < crumbleTicks; delayTicks += 5) {
    const at = offsetPoint(origin.at, randomFraction(random), radiusUnits * 0.15);
    spawnSparks(
      { ...origin, at, delayTicks },
      { count: 14, radiusUnits: radiusUnits * 0.3, lifeTicks: 14 },
    );
    spawnFlash(
      { ...origin, at, delayTicks },
      { radiusUnits: radiusUnits * 0.2, peakLightLevel: 6, lifeTicks: 7 },
    );
  }
  const finale = { ...origin, delayTicks: crumbleTicks };
  spawnFlash(finale, { radiusUnits: radiusUnits * 0.8, peakLightLevel: 6, lifeTicks: 24 });
  spawnSparks(finale, { count: radiusUnits * 4, radiusUnits, lifeTicks: 40 });
  spawnDebris(finale, { count: radiusUnits, radiusUnits: radiusUnits * 0.7, lifeTicks: 44 });
  spawnRing(withWhiteColor(finale), {
    fromRadiusUnits: 2,
    toRadiusUnits: radiusUnits * 1.4,
    lifeTicks: 22,
  });
  spawnRing(
    { ...finale, delayTicks: crumbleTicks + 4 },
    { fromRadiusUnits: 2, toRadiusUnits: radiusUnits, lifeTicks: 24 },
  );
}
