import { fanVolley, attackStep, lungeSteps, aimAtPlayerStep } from '../enemies/step-builders.ts';
import type { EnemyKind, EnemyStep } from '../types/enemy.ts';

const RADIUS = 2;

const dodge = (ticks: number): EnemyStep => ({
  ticks,
  randomExtraTicks: 15,
  move: { type: 'evade', unitsPerSecond: 15, range: 20, notice: 12 },
});

export const duelist: EnemyKind = {
  name: 'The Duelist',
  tip: 'It sidesteps your shots. Strike while it aims.',
  rank: 'elite',
  health: 800,
  radius: RADIUS,
  weight: 8,
  score: 500,
  cost: 0,
  entranceTicks: 36,
  phases: [
    {
      atHealth: 1,
      steps: [
        dodge(30),
        aimAtPlayerStep(18, 0),
        attackStep([fanVolley('dart', 1, 36)], 4, 4),
        dodge(24),
        aimAtPlayerStep(18, 24),
        attackStep([fanVolley('dart', 5, 24)], 2, 9),
      ],
    },
    {
      atHealth: 0.5,
      steps: [
        dodge(20),
        aimAtPlayerStep(16, 24),
        attackStep([fanVolley('dart', 3, 34, 0.03)], 3, 5),
        ...lungeSteps({
          windupTicks: 18,
          leadTicks: 12,
          length: 36,
          radius: RADIUS,
          unitsPerTick: 2.4,
        }),
        dodge(16),
        aimAtPlayerStep(16, 0),
        attackStep([fanVolley('dart', 7, 24)], 2, 9),
      ],
    },
  ],
};
