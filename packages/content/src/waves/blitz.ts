import type { Stage } from '../vocabulary/wave.ts';

/** Each wave adds the next two to the draw. */
const CAST = [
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

export const blitzStage = (number: number): Stage => ({
  ground: { name: 'Blitz', floor: 'sand', fixtures: [] },
  wave: {
    draw: {
      budget: 120 + number * 20,
      groups: 9,
      ticks: 480,
      weights: Object.fromEntries(
        CAST.slice(0, 2 + number * 2).map((enemy) => [enemy, enemy === 'mite' ? 3 : 1]),
      ),
    },
  },
  toughness: { common: 1 + number * 0.15, champion: 1 },
  pace: 1.1 + number * 0.04,
});
