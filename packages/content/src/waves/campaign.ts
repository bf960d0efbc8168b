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
 * The multipliers at wave 1 and then at every fifth wave. The waves between are interpolated. They
 * grow slowly at first and then faster, as a build's strength does.
 */
// prettier-ignore
const SCALING = {
  commonHealth:      [1, 2,   3.6, 6.8, 13.5, 24,  33],
  eliteOrBossHealth: [1, 1.4, 2.2, 3.8, 6,    11,  9],
  budget:            [1, 1.1, 1.2, 1.3, 1.5,  1.8, 2],
} as const;
const WAVES_PER_SCALING_POINT = 5;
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

function interpolate(points: readonly number[], waveNumber: number): number {
  const next = Math.ceil(waveNumber / WAVES_PER_SCALING_POINT);
  const toWave = next * WAVES_PER_SCALING_POINT;
  const fromWave = Math.max(1, toWave - WAVES_PER_SCALING_POINT);
  const [from = 1, to = 1] = points.slice(next - 1);
  return from + ((to - from) * (waveNumber - fromWave)) / (toWave - fromWave);
}

function scaleWave({ map, wave }: Pick<WaveSpec, 'map' | 'wave'>, waveNumber: number): WaveSpec {
  const scaleOf = (name: keyof typeof SCALING): number => interpolate(SCALING[name], waveNumber);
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
