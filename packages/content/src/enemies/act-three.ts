import type { EnemyKind } from '../types/enemy.ts';
import {
  fanVolley,
  attackStep,
  standStillStep,
  ringVolley,
  aimAtPlayerStep,
  windUpStep,
} from './step-builders.ts';

export const wraith: EnemyKind = {
  name: 'Wraith',
  tip: 'It marks a spot, then blinks there. Leave the mark.',
  rank: 'common',
  health: 50,
  radius: 1.4,
  weight: 1.5,
  score: 70,
  cost: 6,
  entranceTicks: 6,
  phases: [
    {
      atHealth: 1,
      steps: [
        { ticks: 15, randomExtraTicks: 35, move: { type: 'drift', unitsPerSecond: 5 } },
        { ...windUpStep(26), attacks: [{ type: 'mark', distance: 5, leadTicks: 18 }] },
        { ticks: 1, move: { type: 'blink' }, pose: 'strike' },
        windUpStep(10),
        attackStep([ringVolley(6, 15)]),
        { ticks: 35, move: { type: 'circle', unitsPerSecond: 10, range: 24 } },
      ],
    },
  ],
};

export const augur: EnemyKind = {
  name: 'Augur',
  tip: 'Its tethers make others untouchable. Kill it first.',
  rank: 'common',
  health: 60,
  radius: 1.4,
  weight: 2,
  score: 100,
  cost: 12,
  entranceTicks: 6,
  ward: { range: 30, count: 3 },
  phases: [
    {
      atHealth: 1,
      steps: [
        { ticks: 70, randomExtraTicks: 40, move: { type: 'circle', unitsPerSecond: 7, range: 24 } },
        aimAtPlayerStep(24, 10),
        attackStep([fanVolley('orb', 3, 16, 0.07)]),
      ],
    },
  ],
};

export const serpent: EnemyKind = {
  name: 'Serpent',
  tip: 'Its body fences you in. Only the head is soft.',
  rank: 'common',
  health: 130,
  radius: 1.6,
  weight: 4,
  score: 150,
  cost: 16,
  entranceTicks: 16,
  tail: { enemy: 'serpent-coil', count: 14, damageShare: 0.15 },
  phases: [
    {
      atHealth: 1,
      steps: [
        {
          ticks: 120,
          randomExtraTicks: 60,
          move: { type: 'circle', unitsPerSecond: 17, range: 12 },
          face: { type: 'travel' },
        },
        {
          ticks: 60,
          move: { type: 'advance', unitsPerSecond: 16 },
          face: { type: 'track', turnsPerSecond: 0.4 },
        },
      ],
    },
  ],
};

export const serpentCoil: EnemyKind = {
  ...serpent,
  partOf: 'serpent',
  radius: 1.2,
  tail: undefined,
  phases: [
    {
      atHealth: 1,
      steps: [{ ticks: 60, move: { type: 'follow', gap: 2.2 }, face: { type: 'travel' } }],
    },
  ],
};

export const hive: EnemyKind = {
  name: 'Hive',
  tip: 'It breeds Mites, and never moves. Go and break it.',
  rank: 'common',
  health: 170,
  radius: 2.6,
  weight: 30,
  score: 150,
  cost: 14,
  entranceTicks: 6,
  phases: [
    {
      atHealth: 1,
      steps: [
        standStillStep(20),
        windUpStep(15),
        attackStep([{ type: 'summon', enemy: 'mite', count: 3 }]),
        standStillStep(50),
      ],
    },
  ],
};
