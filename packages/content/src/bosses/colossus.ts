import {
  attackStep,
  lungeSteps,
  standStillStep,
  ringVolley,
  windUpStep,
} from '../enemies/step-builders.ts';
import { FALLING_STONE } from '../hazards.ts';
import type { EnemyKind, EnemyStep } from '../types/enemy.ts';

const RADIUS = 4.5;

const chase = (ticks: number): EnemyStep => ({
  ticks,
  move: { type: 'chase', unitsPerSecond: 6, flankTurns: 0 },
});

const stomps = (times: number, gaps: number, everyTicks: number): [EnemyStep, EnemyStep] => [
  windUpStep(20),
  attackStep(
    [{ type: 'stomp' }, { ...ringVolley(44, 14), gaps: { count: gaps, width: 4 } }],
    times,
    everyTicks,
  ),
];

const dropStones = (times: number, extraStones: number): EnemyStep => ({
  ticks: times * 20,
  everyTicks: 20,
  move: { type: 'centre', unitsPerSecond: 7 },
  pose: 'windup',
  attacks: [
    { type: 'hazard', hazard: FALLING_STONE, at: 'player', count: 1, scatter: 0 },
    { type: 'hazard', hazard: FALLING_STONE, at: 'player', count: extraStones, scatter: 24 },
  ],
});

const charge = (windupTicks: number): EnemyStep[] => [
  ...lungeSteps({ windupTicks, leadTicks: 8, length: 80, radius: RADIUS, unitsPerTick: 1.8 }),
  attackStep([{ type: 'stomp' }, ringVolley(16, 12)], 1, 18),
];

export const colossus: EnemyKind = {
  name: 'The Colossus',
  tip: 'Find the gap in each ring, or dash through it.',
  rank: 'boss',
  health: 3000,
  radius: RADIUS,
  weight: 60,
  score: 2000,
  cost: 0,
  entranceTicks: 60,
  phases: [
    { atHealth: 1, steps: [...stomps(2, 4, 36), chase(40), dropStones(3, 0), chase(30)] },
    {
      atHealth: 0.66,
      steps: [
        standStillStep(20),
        ...charge(30),
        dropStones(4, 1),
        ...stomps(2, 3, 32),
        attackStep([{ type: 'summon', enemy: 'mite', count: 5 }]),
        chase(30),
      ],
    },
    {
      atHealth: 0.33,
      steps: [
        standStillStep(20),
        ...charge(24),
        ...charge(24),
        dropStones(4, 2),
        ...stomps(3, 3, 28),
      ],
    },
  ],
};
