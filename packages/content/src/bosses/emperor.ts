import { loose, rest, ring, takeAim, windUp } from '../enemies/steps.ts';
import { columns, FALLING_STONE, rows, WALLS } from '../hazards.ts';
import type { Attack, EnemyKind, Hazard, Step } from '../vocabulary/enemy.ts';

const fire = (radius: number, activeTicks: number): Hazard => ({
  look: 'flames',
  name: 'the Emperor’s decree',
  radius,
  warnTicks: 45,
  activeTicks,
});

const stride = (ticks: number): Step => ({
  ticks,
  move: { type: 'circle', unitsPerSecond: 9, range: 20 },
});

/** Fires on the move, turning after the player. */
const gun = (ticks: number, everyTicks: number): Step[] => [
  takeAim(16, 10),
  {
    ticks,
    everyTicks,
    move: { type: 'circle', unitsPerSecond: 6, range: 20 },
    face: { type: 'track', turnsPerSecond: 0.12 },
    attacks: [{ type: 'mirror', weapon: 'gun' }],
  },
];

const special: Step[] = [
  {
    ...windUp(38),
    face: { type: 'lock', leadTicks: 16 },
    attacks: [{ type: 'mirror', weapon: 'special' }],
  },
];

const decree = (words: string, ...attacks: Attack[]): Step => ({
  ...windUp(24),
  attacks: [{ type: 'decree', words }, ...attacks],
});

const wallsBurn = decree('WALLS BURN', { type: 'strips', hazard: fire(5, 270), lines: WALLS });
const floorBurns = decree('THE FLOOR BURNS', {
  type: 'strips',
  hazard: fire(2, 120),
  lines: columns(13, 39, 65),
});
const cageCloses = decree('THE CAGE CLOSES', {
  type: 'strips',
  hazard: fire(1.5, 150),
  lines: [...columns(26, 52), ...rows(20)],
});
const stonesFall = decree('STONES FALL', {
  type: 'hazard',
  hazard: FALLING_STONE,
  at: 'player',
  count: 7,
  scatter: 24,
});
const guardsCome = decree(
  'GUARDS COME',
  { type: 'summon', enemy: 'hound', count: 2 },
  { type: 'summon', enemy: 'mite', count: 4 },
);

const crown = loose([{ type: 'stomp' }, { ...ring(40, 15), gaps: { count: 4, width: 3 } }], 2, 26);

export const emperor: EnemyKind = {
  name: 'The Hollow Emperor',
  lesson: 'He fights with your own weapons, and his word is law.',
  rank: 'boss',
  health: 11_000,
  radius: 4,
  weight: 60,
  score: 8000,
  cost: 0,
  entranceTicks: 75,
  phases: [
    {
      atHealth: 1,
      steps: [
        stride(20),
        ...gun(70, 9),
        ...special,
        stride(30),
        stonesFall,
        ...gun(70, 9),
        wallsBurn,
      ],
    },
    {
      atHealth: 0.66,
      steps: [
        rest(15),
        floorBurns,
        ...gun(80, 8),
        ...special,
        guardsCome,
        stride(30),
        windUp(16),
        crown,
        stonesFall,
      ],
    },
    {
      atHealth: 0.33,
      steps: [
        rest(15),
        wallsBurn,
        ...special,
        ...gun(60, 7),
        cageCloses,
        stride(30),
        windUp(16),
        crown,
        ...special,
        stonesFall,
        ...gun(60, 7),
      ],
    },
  ],
};
