// Phrases that many enemies share.
import { TICKS_PER_SECOND } from '@void-gladiator/shared';
import type { Attack, Phase, Step, Volley } from '../vocabulary/enemy.ts';

export const rest = (ticks: number): Step => ({ ticks, move: { type: 'hold' } });

export const windUp = (ticks: number): Step => ({ ...rest(ticks), pose: 'windup' });

export const ring = (count: number, unitsPerSecond: number): Volley => ({
  type: 'volley',
  look: 'orb',
  count,
  stepTurns: 1 / count,
  unitsPerSecond,
});

export const fan = (
  look: string,
  count: number,
  unitsPerSecond: number,
  stepTurns = 0.04,
): Volley => ({
  type: 'volley',
  look,
  count,
  stepTurns,
  unitsPerSecond,
});

/** Stands still and draws an aim line to where the player will be in `leadTicks`. */
export const takeAim = (ticks: number, leadTicks: number): Step => ({
  ticks,
  move: { type: 'hold' },
  face: { type: 'lock', leadTicks },
  pose: 'windup',
  attacks: [{ type: 'warn', look: 'sight', length: 60, radius: 0.5 }],
});

/** Attacks `times` times along the line already taken. */
export const loose = (attacks: readonly Attack[], times = 1, everyTicks = 5): Step => ({
  ticks: times * everyTicks,
  move: { type: 'hold' },
  face: { type: 'keep' },
  pose: 'strike',
  attacks,
  everyTicks,
});

/** The whole routine of an enemy that does nothing but chase. */
export const onlyChase = (unitsPerSecond: number, flankTurns: number): [Phase] => [
  { atHealth: 1, steps: [{ ticks: 60, move: { type: 'chase', unitsPerSecond, flankTurns } }] },
];

interface Lunge {
  windupTicks: number;
  leadTicks: number;
  length: number;
  /** The lunger's own, so that the lane shows all that it will touch. */
  radius: number;
  unitsPerTick: number;
}

/** Shows a lane, then runs down it. */
export const lunge = ({
  windupTicks,
  leadTicks,
  length,
  radius,
  unitsPerTick,
}: Lunge): [Step, Step] => [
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
