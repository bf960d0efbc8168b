import { aimAtPlayerStep, attackStep, fanVolley, windUpStep } from '../enemies/step-builders.ts';
import type { EnemyKind, EnemyStep, MovingWallAttack } from '../types/enemy.ts';

const OPENING_UNITS = 9;

const solidWall = (from: MovingWallAttack['from'], unitsPerSecond: number): MovingWallAttack => ({
  type: 'moving_wall',
  from,
  unitsPerSecond,
  hazard: { look: 'ray', name: 'the Gatekeeper’s wall', radius: 1, warnTicks: 36 },
});

const gatedWall = (from: MovingWallAttack['from'], unitsPerSecond: number): MovingWallAttack => ({
  ...solidWall(from, unitsPerSecond),
  opening: OPENING_UNITS,
});

const raise = (...walls: MovingWallAttack[]): EnemyStep => ({ ...windUpStep(24), attacks: walls });

const strafe = (ticks: number): EnemyStep => ({
  ticks,
  move: { type: 'circle', unitsPerSecond: 5, range: 15 },
});

const throwKeys = (count: number, times: number): EnemyStep[] => [
  aimAtPlayerStep(20, 12),
  attackStep([fanVolley('dart', count, 19, 0.055)], times, 14),
];

export const gatekeeper: EnemyKind = {
  name: 'The Gatekeeper',
  tip: 'Slip through a wall’s opening. If it has none, dash through.',
  rank: 'boss',
  health: 2700,
  radius: 4.2,
  weight: 60,
  score: 2000,
  cost: 0,
  entranceTicks: 60,
  phases: [
    {
      atHealth: 1,
      steps: [
        raise(gatedWall('left', 16)),
        strafe(30),
        ...throwKeys(3, 2),
        raise(gatedWall('top', 11)),
        strafe(30),
        ...throwKeys(3, 2),
        raise(solidWall('right', 16)),
        strafe(60),
        ...throwKeys(5, 1),
      ],
    },
    {
      atHealth: 0.66,
      steps: [
        strafe(45),
        raise(gatedWall('left', 15), gatedWall('right', 15)),
        ...throwKeys(5, 2),
        strafe(60),
        raise(solidWall('bottom', 11)),
        ...throwKeys(5, 2),
        attackStep([{ type: 'summon', enemy: 'mite', count: 4 }]),
      ],
    },
    {
      atHealth: 0.33,
      steps: [
        strafe(45),
        raise(solidWall('left', 18), gatedWall('top', 10)),
        ...throwKeys(5, 3),
        strafe(40),
        raise(solidWall('right', 18), gatedWall('bottom', 10)),
        ...throwKeys(7, 2),
      ],
    },
  ],
};
