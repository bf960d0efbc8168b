import { fan, loose, lunge, takeAim } from '../enemies/steps.ts';
import type { EnemyKind, Step } from '../vocabulary/enemy.ts';

const RADIUS = 2;

const footwork = (ticks: number): Step => ({
  ticks,
  slackTicks: 15,
  move: { type: 'evade', unitsPerSecond: 15, range: 20, notice: 12 },
});

export const duelist: EnemyKind = {
  name: 'The Duelist',
  lesson: 'It sidesteps your shots. Strike while it aims.',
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
        footwork(30),
        takeAim(18, 0),
        loose([fan('dart', 1, 36)], 4, 4),
        footwork(24),
        takeAim(18, 24),
        loose([fan('dart', 5, 24)], 2, 9),
      ],
    },
    {
      atHealth: 0.5,
      steps: [
        footwork(20),
        takeAim(16, 24),
        loose([fan('dart', 3, 34, 0.03)], 3, 5),
        ...lunge({ windupTicks: 18, leadTicks: 12, length: 36, radius: RADIUS, unitsPerTick: 2.4 }),
        footwork(16),
        takeAim(16, 0),
        loose([fan('dart', 7, 24)], 2, 9),
      ],
    },
  ],
};
