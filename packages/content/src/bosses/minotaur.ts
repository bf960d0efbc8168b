import { attackStep, fanVolley, lungeSteps, ringVolley } from '../enemies/step-builders.ts';
import { FALLING_STONE } from '../hazards.ts';
import type { EnemyKind, EnemyStep } from '../types/enemy.ts';

const RADIUS = 4;
const AXE_WARN_TICKS = 27;

/** It turns slowly, so a gladiator who is close can get behind its shield. */
const stalk = (ticks: number): EnemyStep => ({
  ticks,
  move: { type: 'advance', unitsPerSecond: 6 },
  face: { type: 'track', turnsPerSecond: 0.13 },
});

/** It charges at where the gladiator stands, so the gladiator chooses its path. */
const charge = (windupTicks: number): EnemyStep[] =>
  lungeSteps({ windupTicks, leadTicks: 0, length: 80, radius: RADIUS, unitsPerTick: 1.9 });

/** Follows a charge. After a crash, it comes when the stun ends. */
const shakeLooseStones = (count: number): EnemyStep =>
  attackStep(
    [
      { type: 'stomp' },
      { type: 'hazard', hazard: FALLING_STONE, at: 'player', count, scatter: 15 },
    ],
    1,
    10,
  );

const snort = (count: number, times: number): EnemyStep[] => [
  {
    ticks: 18,
    move: { type: 'hold' },
    face: { type: 'track', turnsPerSecond: 0.6 },
    pose: 'windup',
  },
  attackStep([fanVolley('orb', count, 16, 0.05)], times, 12),
];

const swingAxe: EnemyStep[] = [
  {
    ticks: AXE_WARN_TICKS,
    move: { type: 'hold' },
    face: { type: 'keep' },
    pose: 'windup',
    attacks: [
      {
        type: 'hazard',
        at: 'self',
        count: 1,
        scatter: 0,
        hazard: {
          look: 'burst',
          name: 'the Minotaur’s axe',
          radius: 12,
          warnTicks: AXE_WARN_TICKS,
          activeTicks: 5,
          heavy: true,
        },
      },
    ],
  },
  attackStep([ringVolley(20, 14)], 1, 12),
];

export const minotaur: EnemyKind = {
  name: 'The Minotaur',
  tip: 'Shielded in front. Lure its charge into a pillar, then strike.',
  rank: 'boss',
  health: 6200,
  radius: RADIUS,
  weight: 60,
  score: 4000,
  cost: 0,
  entranceTicks: 60,
  shieldTurns: 0.19,
  crash: { stunTicks: 60, damageScale: 2 },
  phases: [
    { atHealth: 1, steps: [stalk(50), ...snort(7, 2), ...charge(30), shakeLooseStones(2)] },
    {
      atHealth: 0.66,
      steps: [
        stalk(40),
        ...swingAxe,
        ...charge(27),
        shakeLooseStones(3),
        ...snort(9, 2),
        ...charge(27),
        shakeLooseStones(3),
      ],
    },
    {
      atHealth: 0.33,
      steps: [
        stalk(25),
        attackStep([{ type: 'summon', enemy: 'hound', count: 2 }]),
        ...charge(24),
        shakeLooseStones(3),
        ...charge(23),
        ...swingAxe,
        ...snort(9, 2),
        ...charge(23),
        shakeLooseStones(5),
      ],
    },
  ],
};
