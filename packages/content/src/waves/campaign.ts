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
 * The multipliers at the campaign's last wave. Each grows from 1 at the first wave, slowly at first
 * and then faster, as a build's strength does.
 */
const AT_LAST_WAVE = { commonHealth: 20, eliteOrBossHealth: 9, budget: 2 };
/** The share of that growth that comes evenly. The rest grows with the square of the progress. */
const EVEN_GROWTH = 0.25;
/** Each campaign wave adds this fraction to the speed of enemies and their shots. */
const SPEED_PER_WAVE = 0.026;
/** Each endless wave adds these fractions to enemy health and to the spawn budget. */
const ENDLESS_PER_WAVE = { health: 0.15, budget: 0.03 };
const ENDLESS_BUDGET = 340;

/** Returns a campaign wave. After the last wave, Acts II and III repeat with rising difficulty. */
export const getCampaignWave = (waveNumber: number): WaveSpec =>
  waveNumber <= LAST_WAVE
    ? scaleWave(waveAt(waveNumber - 1), waveNumber)
    : getEndlessWave(waveNumber - LAST_WAVE);

function waveAt(index: number): Pick<WaveSpec, 'map' | 'wave'> {
  const entry = WAVES[index];
  if (!entry) throw new RangeError(`There is no wave ${index + 1}.`);
  return entry;
}

function scaleWave({ map, wave }: Pick<WaveSpec, 'map' | 'wave'>, waveNumber: number): WaveSpec {
  const progress = (waveNumber - 1) / (LAST_WAVE - 1);
  const growth = progress * (EVEN_GROWTH + (1 - EVEN_GROWTH) * progress);
  const scaleOf = (name: keyof typeof AT_LAST_WAVE): number =>
    1 + (AT_LAST_WAVE[name] - 1) * growth;
  const { randomSpawns } = wave;
  return {
    map,
    wave: {
      ...wave,
      randomSpawns: randomSpawns && {
        ...randomSpawns,
        budget: randomSpawns.budget * scaleOf('budget'),
      },
    },
    healthScale: { common: scaleOf('commonHealth'), eliteOrBoss: scaleOf('eliteOrBossHealth') },
    speedScale: 1 + (waveNumber - 1) * SPEED_PER_WAVE,
  };
}

function getEndlessWave(wavesPastLast: number): WaveSpec {
  const { map, wave } = waveAt(WAVE.perAct + ((wavesPastLast - 1) % (LAST_WAVE - WAVE.perAct)));
  const { script, randomSpawns } = wave;
  const budget = ENDLESS_BUDGET * (1 + wavesPastLast * ENDLESS_PER_WAVE.budget);
  const endless = { script, randomSpawns: randomSpawns && { ...randomSpawns, budget } };
  const spec = scaleWave({ map: { ...map, name: 'Endless' }, wave: endless }, LAST_WAVE);
  const { common, eliteOrBoss } = spec.healthScale;
  const growth = 1 + wavesPastLast * ENDLESS_PER_WAVE.health;
  return {
    ...spec,
    healthScale: { common: common * growth, eliteOrBoss: eliteOrBoss * growth * 1.5 },
  };
}
