import { aimAtPlayerStep, attackStep, fanVolley, ringVolley } from '../enemies/step-builders.ts';
import type { EnemyAttack, EnemyKind, EnemyMovement, EnemyStep } from '../types/enemy.ts';

const FANG_ORBIT_UNITS = 14;
const PULL = { warnTicks: 24, activeTicks: 105 };
const BITE_WARN_TICKS = 36;

const TO_CENTRE: EnemyMovement = { type: 'centre', unitsPerSecond: 14 };

const rest = (ticks: number): EnemyStep => ({ ticks, move: TO_CENTRE });

const growFangs = (count: number): EnemyStep => ({
  ...rest(30),
  once: true,
  pose: 'windup',
  attacks: [{ type: 'grow', enemy: 'maw-fang', count, range: FANG_ORBIT_UNITS }],
});

const BITE: EnemyAttack = {
  type: 'hazard',
  at: 'self',
  count: 1,
  scatter: 0,
  hazard: {
    look: 'burst',
    name: 'the Maw’s bite',
    radius: 13,
    warnTicks: BITE_WARN_TICKS,
    activeTicks: 6,
    heavy: true,
  },
};

/** Drags every gladiator in, attacks `meanwhile`, and bites as the pull ends. */
const inhale = (pullsUnitsPerSecond: number, meanwhile: readonly EnemyAttack[]): EnemyStep[] => [
  {
    ...rest(PULL.warnTicks),
    pose: 'windup',
    attacks: [
      {
        type: 'hazard',
        at: 'self',
        count: 1,
        scatter: 0,
        hazard: {
          look: 'pull',
          name: 'the Maw’s pull',
          radius: 44,
          ...PULL,
          oneAtATime: true,
          pullsUnitsPerSecond,
        },
      },
    ],
  },
  { ...rest(PULL.activeTicks - BITE_WARN_TICKS), attacks: meanwhile, everyTicks: 35 },
  { ...rest(BITE_WARN_TICKS), pose: 'windup', attacks: [BITE] },
];

const exhale = (times: number): EnemyStep =>
  attackStep([{ ...ringVolley(30, 13), gaps: { count: 3, width: 3 } }], times, 24);

const spit = (count: number): EnemyStep[] => [
  aimAtPlayerStep(18, 14),
  attackStep([fanVolley('dart', count, 28, 0.04)], 3, 8),
];

const embers = (count: number): EnemyAttack => ({
  type: 'hazard',
  at: 'player',
  count,
  scatter: 12,
  hazard: { look: 'flames', name: 'the Maw’s embers', radius: 3.5, warnTicks: 30, activeTicks: 60 },
});

/** Its fangs hold part of the health that the other boss of its act has in its own body. */
export const maw: EnemyKind = {
  name: 'The Maw',
  tip: 'Break its fangs to hurt it. When it inhales, walk away.',
  rank: 'boss',
  health: 8500,
  radius: 4.5,
  weight: 200,
  score: 8000,
  cost: 0,
  entranceTicks: 75,
  phases: [
    {
      atHealth: 1,
      steps: [
        { ...rest(24), once: true },
        growFangs(3),
        ...spit(3),
        ...inhale(9, [embers(1)]),
        exhale(2),
        rest(40),
      ],
    },
    {
      atHealth: 0.66,
      steps: [
        growFangs(4),
        ...inhale(10.5, [embers(2), fanVolley('dart', 3, 20)]),
        exhale(2),
        rest(25),
        ...spit(5),
        rest(20),
      ],
    },
    {
      atHealth: 0.33,
      steps: [
        growFangs(5),
        ...inhale(12, [embers(2), ringVolley(16, 10)]),
        exhale(3),
        ...spit(5),
        rest(30),
      ],
    },
  ],
};

export const mawFang: EnemyKind = {
  name: 'Fang',
  tip: 'The Maw cannot be hurt while one stands.',
  partOf: 'maw',
  protectsOwner: true,
  rank: 'common',
  health: 250,
  radius: 1.6,
  weight: 30,
  score: 0,
  cost: 0,
  entranceTicks: 30,
  phases: [
    {
      atHealth: 1,
      steps: [{ ticks: 60, move: { type: 'orbit', unitsPerSecond: 5, range: FANG_ORBIT_UNITS } }],
    },
  ],
};
