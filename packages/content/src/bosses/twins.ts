import { fan, loose, lunge, ring, takeAim } from '../enemies/steps.ts';
import type { EnemyKind, Movement } from '../vocabulary/enemy.ts';

const RADIUS = 2;

const PROWL: Movement = { type: 'circle', unitsPerSecond: 11, range: 17 };

export const twin: EnemyKind = {
  name: 'The Twins',
  lesson: 'Dash through their beam. Whichever is left will rage.',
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
          move: PROWL,
          attacks: [
            {
              type: 'bond',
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
        takeAim(20, 16),
        loose([fan('dart', 5, 24, 0.05)], 3, 9),
      ],
    },
    {
      atHealth: 0,
      whenAlone: true,
      steps: [
        { ticks: 20, move: { ...PROWL, unitsPerSecond: 18 } },
        ...lunge({ windupTicks: 17, leadTicks: 12, length: 38, radius: RADIUS, unitsPerTick: 2.4 }),
        loose([ring(16, 17)]),
        takeAim(16, 20),
        loose([fan('dart', 3, 34, 0.035)], 4, 5),
      ],
    },
  ],
};
