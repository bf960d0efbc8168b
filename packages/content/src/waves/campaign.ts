import { WAVE } from '../tuning.ts';
import type { WaveSpec } from '../types/wave.ts';
import { actOne } from './act-one.ts';
import { actThree } from './act-three.ts';
import { actTwo } from './act-two.ts';

const WAVES = [actOne, actTwo, actThree].flatMap(({ map, waves }) =>
  waves.map((wave) => ({ map, wave })),
);

/** The number of the campaign's final wave. Endless waves follow it. */
export const LAST_WAVE = WAVES.length;

/**
 * Each wave adds these fractions to enemy health and speed, to keep up with the player's upgrades.
 */
const PER_WAVE = { health: 0.078, speedScale: 0.022 };
/**
 * Each endless wave adds these fractions to enemy health and the spawn budget. Speed stops rising.
 */
const ENDLESS_PER_WAVE = { health: 0.12, budget: 0.03 };
const ENDLESS_BUDGET = 340;

/** Returns a campaign wave. After the last wave, Acts II and III repeat with rising difficulty. */
export function getCampaignWave(waveNumber: number): WaveSpec {
  const wavesPastLast = Math.max(0, waveNumber - LAST_WAVE);
  const index =
    wavesPastLast === 0
      ? waveNumber - 1
      : WAVE.perAct + ((wavesPastLast - 1) % (LAST_WAVE - WAVE.perAct));
  const entry = WAVES[index];
  if (!entry) throw new RangeError(`There is no wave ${waveNumber}.`);
  const common = 1 + (waveNumber - 1) * PER_WAVE.health;
  const speedScale = 1 + (waveNumber - wavesPastLast - 1) * PER_WAVE.speedScale;
  if (wavesPastLast === 0) return { ...entry, speedScale, healthScale: { common, eliteOrBoss: 1 } };

  const { script, randomSpawns } = entry.wave;
  const growth = 1 + wavesPastLast * ENDLESS_PER_WAVE.health;
  return {
    map: { ...entry.map, name: 'Endless' },
    wave: {
      script,
      randomSpawns: randomSpawns && {
        ...randomSpawns,
        budget: ENDLESS_BUDGET * (1 + wavesPastLast * ENDLESS_PER_WAVE.budget),
      },
    },
    speedScale,
    healthScale: { common: common * growth, eliteOrBoss: growth * 1.5 },
  };
}
