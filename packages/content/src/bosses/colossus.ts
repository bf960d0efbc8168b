import { loose, lunge, rest, ring, windUp } from '../enemies/steps.ts';
import { FALLING_STONE } from '../hazards.ts';
import type { EnemyKind, Step } from '../vocabulary/enemy.ts';

const RADIUS = 4.5;

const advance = (ticks: number): Step => ({
  ticks,
  move: { type: 'chase', unitsPerSecond: 6, flankTurns: 0 },
});

const stomps = (times: number, gaps: number, everyTicks: number): [Step, Step] => [
  windUp(20),
  loose(
    [{ type: 'stomp' }, { ...ring(44, 14), gaps: { count: gaps, width: 4 } }],
    times,
    everyTicks,
  ),
];

const stoneFall = (times: number, strays: number): Step => ({
  ticks: times * 20,
  everyTicks: 20,
  move: { type: 'centre', unitsPerSecond: 7 },
  pose: 'windup',
  attacks: [
    { type: 'hazard', hazard: FALLING_STONE, at: 'player', count: 1, scatter: 0 },
    { type: 'hazard', hazard: FALLING_STONE, at: 'player', count: strays, scatter: 24 },
  ],
});

const charge = (windupTicks: number): Step[] => [
  ...lunge({ windupTicks, leadTicks: 8, length: 80, radius: RADIUS, unitsPerTick: 1.8 }),
  loose([{ type: 'stomp' }, ring(16, 12)], 1, 18),
];

export const colossus: EnemyKind = {
  name: 'The Colossus',
  lesson: 'Find the gap in each ring, or dash through it.',
  rank: 'boss',
  health: 3000,
  radius: RADIUS,
  weight: 60,
  score: 2000,
  cost: 0,
  entranceTicks: 60,
  phases: [
    { atHealth: 1, steps: [...stomps(2, 4, 36), advance(40), stoneFall(3, 0), advance(30)] },
    {
      atHealth: 0.66,
      steps: [
        rest(20),
        ...charge(30),
        stoneFall(4, 1),
        ...stomps(2, 3, 32),
        loose([{ type: 'summon', enemy: 'mite', count: 5 }]),
        advance(30),
      ],
    },
    {
      atHealth: 0.33,
      steps: [rest(20), ...charge(24), ...charge(24), stoneFall(4, 2), ...stomps(3, 3, 28)],
    },
  ],
};
