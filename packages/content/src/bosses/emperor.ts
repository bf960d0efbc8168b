import {
  attackStep,
  standStillStep,
  ringVolley,
  aimAtPlayerStep,
  windUpStep,
} from '../enemies/step-builders.ts';
import { verticalLines, FALLING_STONE, horizontalLines, WALL_LINES } from '../hazards.ts';
import type { EnemyAttack, EnemyKind, HazardSpec, EnemyStep } from '../types/enemy.ts';

const fireHazard = (radius: number, activeTicks: number): HazardSpec => ({
  look: 'flames',
  name: 'the Emperor’s decree',
  radius,
  warnTicks: 45,
  activeTicks,
});

const strafe = (ticks: number): EnemyStep => ({
  ticks,
  move: { type: 'circle', unitsPerSecond: 9, range: 20 },
});

/** Fires a copy of the player's gun while strafing and turning toward the player. */
const copyGun = (ticks: number, everyTicks: number): EnemyStep[] => [
  aimAtPlayerStep(16, 10),
  {
    ticks,
    everyTicks,
    move: { type: 'circle', unitsPerSecond: 6, range: 20 },
    face: { type: 'track', turnsPerSecond: 0.12 },
    attacks: [{ type: 'mirror', weapon: 'gun' }],
  },
];

const copySpecial: EnemyStep[] = [
  {
    ...windUpStep(38),
    face: { type: 'lock', leadTicks: 16 },
    attacks: [{ type: 'mirror', weapon: 'special' }],
  },
];

const decree = (words: string, ...attacks: EnemyAttack[]): EnemyStep => ({
  ...windUpStep(24),
  attacks: [{ type: 'decree', words }, ...attacks],
});

const wallsBurn = decree('WALLS BURN', {
  type: 'hazard_lines',
  hazard: fireHazard(5, 270),
  lines: WALL_LINES,
});
const floorBurns = decree('THE FLOOR BURNS', {
  type: 'hazard_lines',
  hazard: fireHazard(2, 120),
  lines: verticalLines(13, 39, 65),
});
const cageCloses = decree('THE CAGE CLOSES', {
  type: 'hazard_lines',
  hazard: fireHazard(1.5, 150),
  lines: [...verticalLines(26, 52), ...horizontalLines(20)],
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

const stompRings = attackStep(
  [{ type: 'stomp' }, { ...ringVolley(40, 15), gaps: { count: 4, width: 3 } }],
  2,
  26,
);

export const emperor: EnemyKind = {
  name: 'The Hollow Emperor',
  tip: 'He fights with your own weapons, and his word is law.',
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
        strafe(20),
        ...copyGun(70, 9),
        ...copySpecial,
        strafe(30),
        stonesFall,
        ...copyGun(70, 9),
        wallsBurn,
      ],
    },
    {
      atHealth: 0.66,
      steps: [
        standStillStep(15),
        floorBurns,
        ...copyGun(80, 8),
        ...copySpecial,
        guardsCome,
        strafe(30),
        windUpStep(16),
        stompRings,
        stonesFall,
      ],
    },
    {
      atHealth: 0.33,
      steps: [
        standStillStep(15),
        wallsBurn,
        ...copySpecial,
        ...copyGun(60, 7),
        cageCloses,
        strafe(30),
        windUpStep(16),
        stompRings,
        ...copySpecial,
        stonesFall,
        ...copyGun(60, 7),
      ],
    },
  ],
};
