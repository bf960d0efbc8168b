// Builders for the behaviour steps and shot patterns that many enemies share.
import { TICKS_PER_SECOND } from '@void-gladiator/shared';
import type { EnemyAttack, EnemyPhase, EnemyStep, VolleyAttack } from '../types/enemy.ts';

export const standStillStep = (ticks: number): EnemyStep => ({ ticks, move: { type: 'hold' } });

/** Stands still in the pose that warns of an attack. */
export const windUpStep = (ticks: number): EnemyStep => ({
  ...standStillStep(ticks),
  pose: 'windup',
});

export const ringVolley = (count: number, unitsPerSecond: number): VolleyAttack => ({
  type: 'volley',
  look: 'orb',
  count,
  stepTurns: 1 / count,
  unitsPerSecond,
});

export const fanVolley = (
  look: string,
  count: number,
  unitsPerSecond: number,
  stepTurns = 0.04,
): VolleyAttack => ({
  type: 'volley',
  look,
  count,
  stepTurns,
  unitsPerSecond,
});

/** Stands still and draws an aim line to where the player will be in `leadTicks`. */
export const aimAtPlayerStep = (ticks: number, leadTicks: number): EnemyStep => ({
  ticks,
  move: { type: 'hold' },
  face: { type: 'lock', leadTicks },
  pose: 'windup',
  attacks: [{ type: 'warn', look: 'sight', length: 60, radius: 0.5 }],
});

/** Stands still and attacks `times` times, without turning. */
export const attackStep = (
  attacks: readonly EnemyAttack[],
  times = 1,
  everyTicks = 5,
): EnemyStep => ({
  ticks: times * everyTicks,
  move: { type: 'hold' },
  face: { type: 'keep' },
  pose: 'strike',
  attacks,
  everyTicks,
});

/** The `phases` of an enemy that does nothing but chase. */
export const chaseOnlyPhases = (unitsPerSecond: number, flankTurns: number): [EnemyPhase] => [
  { atHealth: 1, steps: [{ ticks: 60, move: { type: 'chase', unitsPerSecond, flankTurns } }] },
];

interface LungeOptions {
  windupTicks: number;
  leadTicks: number;
  length: number;
  /** The enemy's own radius, so that the warning lane covers everything that it will hit. */
  radius: number;
  unitsPerTick: number;
}

/** Shows a warning lane, then charges down it. */
export const lungeSteps = ({
  windupTicks,
  leadTicks,
  length,
  radius,
  unitsPerTick,
}: LungeOptions): [EnemyStep, EnemyStep] => [
  {
    ticks: windupTicks,
    move: { type: 'hold' },
    face: { type: 'lock', leadTicks },
    pose: 'windup',
    attacks: [{ type: 'warn', look: 'lane', length, radius }],
  },
  {
    ticks: Math.floor(length / unitsPerTick),
    move: { type: 'charge', unitsPerSecond: unitsPerTick * TICKS_PER_SECOND },
    face: { type: 'keep' },
    pose: 'strike',
  },
];
