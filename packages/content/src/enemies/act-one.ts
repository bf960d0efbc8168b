import type { EnemyKind } from '../types/enemy.ts';
import {
  fanVolley,
  attackStep,
  lungeSteps,
  chaseOnlyPhases,
  standStillStep,
  ringVolley,
  aimAtPlayerStep,
} from './step-builders.ts';

export const mite: EnemyKind = {
  name: 'Mite',
  tip: 'They swarm and spread out. Keep moving.',
  rank: 'common',
  health: 10,
  radius: 1,
  weight: 1,
  score: 10,
  cost: 1,
  entranceTicks: 4,
  phases: chaseOnlyPhases(11, 0.15),
};

export const archer: EnemyKind = {
  name: 'Archer',
  tip: 'It draws its aim. Step off the line.',
  rank: 'common',
  health: 30,
  radius: 1.4,
  weight: 1.5,
  score: 30,
  cost: 3,
  entranceTicks: 6,
  phases: [
    {
      atHealth: 1,
      steps: [
        { ticks: 15, randomExtraTicks: 25, move: { type: 'circle', unitsPerSecond: 9, range: 25 } },
        aimAtPlayerStep(21, 0),
        attackStep([fanVolley('arrow', 1, 48)]),
        { ticks: 25, randomExtraTicks: 20, move: { type: 'circle', unitsPerSecond: 9, range: 25 } },
        aimAtPlayerStep(21, 28),
        attackStep([fanVolley('arrow', 1, 48)]),
      ],
    },
  ],
};

export const hound: EnemyKind = {
  name: 'Hound',
  tip: 'It shows its lane, then lunges. Dash across.',
  rank: 'common',
  health: 45,
  radius: 1.5,
  weight: 2,
  score: 40,
  cost: 4,
  entranceTicks: 6,
  phases: [
    {
      atHealth: 1,
      steps: [
        {
          ticks: 90,
          untilWithin: 21,
          move: { type: 'chase', unitsPerSecond: 14, flankTurns: 0.08 },
        },
        ...lungeSteps({ windupTicks: 20, leadTicks: 10, length: 30, radius: 1.5, unitsPerTick: 2 }),
        { ...standStillStep(18), randomExtraTicks: 14 },
      ],
    },
  ],
};

export const spindle: EnemyKind = {
  name: 'Spindle',
  tip: 'It spins out rings. Thread them, or dash through to parry.',
  rank: 'common',
  health: 70,
  radius: 1.6,
  weight: 3,
  score: 50,
  cost: 5,
  entranceTicks: 6,
  phases: [
    {
      atHealth: 1,
      steps: [
        {
          ticks: 16,
          move: { type: 'hold' },
          face: { type: 'spin', turnsPerSecond: 1 },
          pose: 'windup',
        },
        attackStep([ringVolley(12, 13)]),
        {
          ticks: 45,
          randomExtraTicks: 20,
          move: { type: 'drift', unitsPerSecond: 6 },
          face: { type: 'spin', turnsPerSecond: 0.2 },
        },
      ],
    },
  ],
};
