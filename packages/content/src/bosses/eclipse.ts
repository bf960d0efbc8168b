import { fanVolley, attackStep, ringVolley, aimAtPlayerStep } from '../enemies/step-builders.ts';
import type { EnemyAttack, EnemyKind, EnemyStep } from '../types/enemy.ts';

const BEAM_WARN_TICKS = 36;

const toCentre: EnemyStep = { ticks: 36, move: { type: 'centre', unitsPerSecond: 14 } };

const chase: EnemyStep = { ticks: 50, move: { type: 'chase', unitsPerSecond: 7, flankTurns: 0 } };

const beams = (count: number, turnsPerSecond: number): EnemyStep => ({
  ticks: BEAM_WARN_TICKS,
  move: { type: 'hold' },
  pose: 'windup',
  attacks: [
    {
      type: 'beams',
      count,
      turnsPerSecond,
      hazard: {
        look: 'ray',
        name: 'the Eclipse’s beam',
        radius: 1.1,
        warnTicks: BEAM_WARN_TICKS,
        activeTicks: 135,
      },
    },
  ],
});

/** Stands still and attacks for as long as the beams are active. */
const attackDuringBeams = (attacks: readonly EnemyAttack[]): EnemyStep => ({
  ticks: 135,
  move: { type: 'hold' },
  attacks,
  everyTicks: 45,
});

const spiral = (arms: number, turnsPerSecond: number): EnemyStep => ({
  ticks: 120,
  move: { type: 'hold' },
  face: { type: 'spin', turnsPerSecond },
  attacks: [ringVolley(arms, 14)],
  everyTicks: 5,
});

export const eclipse: EnemyKind = {
  name: 'The Eclipse',
  tip: 'Run with its beams, or dash through them.',
  rank: 'boss',
  health: 6200,
  radius: 4.5,
  weight: 60,
  score: 4000,
  cost: 0,
  entranceTicks: 60,
  phases: [
    {
      atHealth: 1,
      steps: [
        toCentre,
        beams(2, 0.08),
        attackDuringBeams([fanVolley('dart', 3, 20)]),
        spiral(3, 0.17),
        chase,
      ],
    },
    {
      atHealth: 0.66,
      sight: 26,
      steps: [
        toCentre,
        spiral(4, -0.15),
        beams(3, -0.08),
        attackDuringBeams([ringVolley(12, 12)]),
        aimAtPlayerStep(20, 20),
        attackStep([fanVolley('arrow', 5, 34)], 2, 10),
      ],
    },
    {
      atHealth: 0.33,
      sight: 19,
      steps: [
        toCentre,
        beams(4, 0.07),
        spiral(3, -0.2),
        chase,
        aimAtPlayerStep(18, 20),
        attackStep([fanVolley('arrow', 7, 32)], 2, 10),
        spiral(5, 0.13),
      ],
    },
  ],
};
