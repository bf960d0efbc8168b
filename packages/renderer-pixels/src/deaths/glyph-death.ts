import { offsetPoint, randomFraction } from '@void-gladiator/shared';
import { addEffect, type EffectSpawnContext } from '../effects/effect-state.ts';
import {
  spawnDebris,
  spawnFlash,
  spawnRing,
  spawnSparks,
  withWhiteColor,
} from '../effects/particle-builders.ts';

/**
 * Starts the glyph look's death of an elite or a boss: small blasts for `crumbleTicks`, then a burst
 * of rings and debris.
 */
export function spawnGlyphDeath(
  kill: EffectSpawnContext,
  look: string,
  radiusUnits: number,
  crumbleTicks: number,
): void {
  const origin = { ...kill, glyphsOnly: true };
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
