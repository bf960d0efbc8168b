import { fanVolley, attackStep, lungeSteps, ringVolley } from '../enemies/step-builders.ts';
import type { EnemyAttack, EnemyKind, EnemyStep } from '../types/enemy.ts';

const RADIUS = 2.6;

const FIRE_TRAIL: EnemyAttack = {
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

const lap = (ticks: number, unitsPerSecond: number): EnemyStep => ({
  ticks,
  randomExtraTicks: 20,
  move: { type: 'lap', unitsPerSecond },
  face: { type: 'travel' },
  attacks: [FIRE_TRAIL],
  everyTicks: 4,
});

function chargeAcross(windupTicks: number): EnemyStep[] {
  const [windup, run] = lungeSteps({
    windupTicks,
    leadTicks: 14,
    length: 84,
    radius: RADIUS,
    unitsPerTick: 2.1,
  });
  return [windup, { ...run, attacks: [FIRE_TRAIL], everyTicks: 2 }];
}

const javelins: EnemyStep[] = [
  { ticks: 16, move: { type: 'hold' }, pose: 'windup' },
  attackStep([fanVolley('arrow', 5, 28, 0.05)], 2, 12),
];

export const charioteer: EnemyKind = {
  name: 'The Charioteer',
  tip: 'It sets the walls alight, then cuts across. Hold the middle.',
  rank: 'elite',
  health: 1700,
  radius: RADIUS,
  weight: 20,
  score: 1000,
  cost: 0,
  entranceTicks: 36,
  phases: [
    { atHealth: 1, steps: [lap(70, 28), ...chargeAcross(26), ...javelins] },
    {
      atHealth: 0.5,
      steps: [
        lap(45, 34),
        ...chargeAcross(22),
        ...chargeAcross(20),
        attackStep([ringVolley(18, 15)]),
        ...javelins,
      ],
    },
  ],
};
