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
import { addEffect, type VisualEffectOrigin } from './effect-state.ts';

const DEBRIS = ['▪', '▖', '▝', '▘', '▗', '▚'];

export const withWhiteColor = (origin: VisualEffectOrigin): VisualEffectOrigin => ({
  ...origin,
  color: THEME.strong,
});

export function spawnSparks(
  origin: VisualEffectOrigin,
  count: number,
  radiusUnits: number,
  lifeTicks: number,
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
  origin: VisualEffectOrigin,
  count: number,
  radiusUnits: number,
  lifeTicks: number,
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
  origin: VisualEffectOrigin,
  radius: number,
  peakLevel: number,
  lifeTicks: number,
): void => addEffect(origin, { kind: 'flash', radius, peakLevel }, lifeTicks);

export const spawnRing = (
  origin: VisualEffectOrigin,
  fromRadius: number,
  toRadius: number,
  lifeTicks: number,
): void => addEffect(origin, { kind: 'ring', fromRadius, toRadius }, lifeTicks);

export const spawnFloatingText = (
  origin: VisualEffectOrigin,
  text: string,
  lifeTicks: number,
): void => addEffect(origin, { kind: 'floatingText', text }, lifeTicks);

export function spawnLightning(origin: VisualEffectOrigin, to: Vec): void {
  const { at, effects } = origin;
  const kinks = [0.2, 0.4, 0.6, 0.8].map((share) => {
    const onLine = { x: at.x + (to.x - at.x) * share, y: at.y + (to.y - at.y) * share };
    return offsetPoint(onLine, randomFraction(effects.random), 1.2);
  });
  addEffect(origin, { kind: 'lightning', path: [...kinks, to] }, 6);
}

/** Starts a champion's death: small blasts for `crumbleTicks`, then a burst of rings and debris. */
export function spawnBossDeathEffects(
  origin: VisualEffectOrigin,
  look: string,
  radiusUnits: number,
  crumbleTicks: number,
): void {
  const { random } = origin.effects;
  addEffect(origin, { kind: 'corpse', look }, crumbleTicks);
  for (let delayTicks = 0; delayTicks < crumbleTicks; delayTicks += 5) {
    const at = offsetPoint(origin.at, randomFraction(random), radiusUnits * 0.15);
    spawnSparks({ ...origin, at, delayTicks }, 14, radiusUnits * 0.3, 14);
    spawnFlash({ ...origin, at, delayTicks }, radiusUnits * 0.2, 6, 7);
  }
  const finale = { ...origin, delayTicks: crumbleTicks };
  spawnFlash(finale, radiusUnits * 0.8, 6, 24);
  spawnSparks(finale, radiusUnits * 4, radiusUnits, 40);
  spawnDebris(finale, radiusUnits, radiusUnits * 0.7, 44);
  spawnRing(withWhiteColor(finale), 2, radiusUnits * 1.4, 22);
  spawnRing({ ...finale, delayTicks: crumbleTicks + 4 }, 2, radiusUnits, 24);
}
