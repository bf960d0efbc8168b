import type { WaveSpec } from '../types/wave.ts';

/** Wave 1 spawns the first four of these enemies, and each later wave adds the next two. */
const ENEMY_ORDER = [
  'mite',
  'archer',
  'hound',
  'spindle',
  'hydra',
  'scutum',
  'mortar',
  'wraith',
  'netter',
  'serpent',
  'augur',
  'hive',
];

export const getBlitzWave = (waveNumber: number): WaveSpec => ({
  map: { name: 'Blitz', floor: 'sand', fixtures: [] },
  wave: {
    randomSpawns: {
      budget: 120 + waveNumber * 20,
      groups: 9,
      ticks: 480,
      weights: Object.fromEntries(
        ENEMY_ORDER.slice(0, 2 + waveNumber * 2).map((enemy) => [enemy, enemy === 'mite' ? 3 : 1]),
      ),
    },
  },
  healthScale: { common: 1 + waveNumber * 0.15, eliteOrBoss: 1 },
  speedScale: 1.1 + waveNumber * 0.04,
});
