import {
  fanVolley,
  attackStep,
  lungeSteps,
  ringVolley,
  aimAtPlayerStep,
} from '../enemies/step-builders.ts';
import type { EnemyKind, EnemyMovement } from '../types/enemy.ts';

const RADIUS = 2;

const STRAFE: EnemyMovement = { type: 'circle', unitsPerSecond: 11, range: 17 };

export const twin: EnemyKind = {
  name: 'The Twins',
  tip: 'Dash through their beam. Whichever is left will rage.',
  rank: 'elite',
  health: 2600,
  radius: RADIUS,
  weight: 10,
  score: 800,
  cost: 0,
  entranceTicks: 36,
  phases: [
    {
      atHealth: 1,
      steps: [
        {
          ticks: 150,
          move: STRAFE,
          attacks: [
            {
              type: 'pair_beam',
              hazard: {
                look: 'ray',
                name: 'the Twins’ beam',
                radius: 1,
                warnTicks: 30,
                activeTicks: 165,
              },
            },
          ],
        },
        aimAtPlayerStep(20, 16),
        attackStep([fanVolley('dart', 5, 24, 0.05)], 3, 9),
      ],
    },
    {
      atHealth: 0,
      whenAlone: true,
      steps: [
        { ticks: 20, move: { ...STRAFE, unitsPerSecond: 18 } },
        ...lungeSteps({
          windupTicks: 17,
          leadTicks: 12,
          length: 38,
          radius: RADIUS,
          unitsPerTick: 2.4,
        }),
        attackStep([ringVolley(16, 17)]),
        aimAtPlayerStep(16, 20),
        attackStep([fanVolley('dart', 3, 34, 0.035)], 4, 5),
      ],
    },
  ],
};
