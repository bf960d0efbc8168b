import { fan, loose, lunge, ring } from '../enemies/steps.ts';
import type { Attack, EnemyKind, Step } from '../vocabulary/enemy.ts';

const RADIUS = 2.6;

const TRAIL: Attack = {
  type: 'hazard',
  at: 'self',
  count: 1,
  scatter: 0,
  hazard: {
    look: 'flames',
    name: 'the Charioteer’s fire',
    radius: 2.4,
    warnTicks: 15,
    activeTicks: 90,
  },
};

const lap = (ticks: number, unitsPerSecond: number): Step => ({
  ticks,
  slackTicks: 20,
  move: { type: 'lap', unitsPerSecond },
  face: { type: 'travel' },
  attacks: [TRAIL],
  everyTicks: 4,
});

function cutAcross(windupTicks: number): Step[] {
  const [windup, run] = lunge({
    windupTicks,
    leadTicks: 14,
    length: 84,
    radius: RADIUS,
    unitsPerTick: 2.1,
  });
  return [windup, { ...run, attacks: [TRAIL], everyTicks: 2 }];
}

const javelins: Step[] = [
  { ticks: 16, move: { type: 'hold' }, pose: 'windup' },
  loose([fan('arrow', 5, 28, 0.05)], 2, 12),
];

export const charioteer: EnemyKind = {
  name: 'The Charioteer',
  lesson: 'It sets the walls alight, then cuts across. Hold the middle.',
  rank: 'elite',
  health: 1700,
  radius: RADIUS,
  weight: 20,
  score: 1000,
  cost: 0,
  entranceTicks: 36,
  phases: [
    { atHealth: 1, steps: [lap(70, 28), ...cutAcross(26), ...javelins] },
    {
      atHealth: 0.5,
      steps: [lap(45, 34), ...cutAcross(22), ...cutAcross(20), loose([ring(18, 15)]), ...javelins],
    },
  ],
};
