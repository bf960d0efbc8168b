import { FIRE_POT, ENEMY_NET } from '../hazards.ts';
import type { EnemyKind } from '../types/enemy.ts';
import { attackStep, lungeSteps, chaseOnlyPhases, windUpStep } from './step-builders.ts';

export const scutum: EnemyKind = {
  name: 'Scutum',
  tip: 'Its shield stops shots. Dash through it, and hit its back.',
  rank: 'common',
  health: 50,
  radius: 1.8,
  weight: 3,
  score: 60,
  cost: 5,
  entranceTicks: 6,
  shieldTurns: 0.19,
  phases: [
    {
      atHealth: 1,
      steps: [
        {
          ticks: 60,
          move: { type: 'advance', unitsPerSecond: 8 },
          face: { type: 'track', turnsPerSecond: 0.16 },
        },
      ],
    },
  ],
};

export const hydra: EnemyKind = {
  name: 'Hydra',
  tip: 'It splits in two, twice. Kill it when you have room.',
  rank: 'common',
  health: 70,
  radius: 2.2,
  weight: 3,
  score: 40,
  cost: 9,
  entranceTicks: 6,
  onDeath: [{ type: 'split', enemy: 'hydra-half', count: 2 }],
  phases: chaseOnlyPhases(6, 0.04),
};

export const hydraHalf: EnemyKind = {
  ...hydra,
  partOf: 'hydra',
  health: 30,
  radius: 1.6,
  weight: 1.5,
  score: 15,
  entranceTicks: 16,
  onDeath: [{ type: 'split', enemy: 'hydra-spawn', count: 2 }],
  phases: chaseOnlyPhases(10.5, 0.12),
};

export const hydraSpawn: EnemyKind = {
  ...hydraHalf,
  health: 10,
  radius: 1,
  weight: 1,
  score: 10,
  onDeath: [],
  phases: chaseOnlyPhases(16, 0.1),
};

export const mortar: EnemyKind = {
  name: 'Mortar',
  tip: 'It marks a circle and leaves fire. Give up the ground.',
  rank: 'common',
  health: 60,
  radius: 1.8,
  weight: 4,
  score: 60,
  cost: 6,
  entranceTicks: 6,
  phases: [
    {
      atHealth: 1,
      steps: [
        { ticks: 25, randomExtraTicks: 40, move: { type: 'circle', unitsPerSecond: 4, range: 34 } },
        windUpStep(12),
        attackStep([
          {
            type: 'hazard',
            hazard: { ...FIRE_POT, name: 'a Mortar’s fire' },
            at: 'player',
            count: 1,
            scatter: 5,
          },
        ]),
        { ticks: 50, move: { type: 'circle', unitsPerSecond: 4, range: 34 } },
      ],
    },
  ],
};

export const netter: EnemyKind = {
  name: 'Netter',
  tip: 'Its nets slow you, and then it pounces. Save your dash.',
  rank: 'common',
  health: 45,
  radius: 1.4,
  weight: 1.5,
  score: 60,
  cost: 6,
  entranceTicks: 6,
  phases: [
    {
      atHealth: 1,
      steps: [
        {
          ticks: 25,
          randomExtraTicks: 40,
          move: { type: 'circle', unitsPerSecond: 12, range: 19 },
        },
        windUpStep(10),
        attackStep([{ type: 'hazard', hazard: ENEMY_NET, at: 'player', count: 1, scatter: 3 }]),
        { ticks: 20, move: { type: 'circle', unitsPerSecond: 12, range: 14 } },
        ...lungeSteps({
          windupTicks: 22,
          leadTicks: 6,
          length: 22,
          radius: 1.4,
          unitsPerTick: 1.4,
        }),
        { ticks: 40, move: { type: 'circle', unitsPerSecond: 12, range: 19 } },
      ],
    },
  ],
};
