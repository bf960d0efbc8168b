/** What a special, an upgrade's trigger or a pickup does. It happens at a place, with a facing. */
export type Effect =
  | AreaEffect
  /** Shots in a ring, the first at `turns` from the facing. */
  | { type: 'shots'; look: string; count: number; damage: number; range: number; turns?: number }
  /** Lightning that leaps from enemy to enemy. */
  | { type: 'chain'; leaps: number; reach: number; damage: number }
  /** Sets the struck enemy alight. */
  | { type: 'ignite'; ticks: number; damagePerSecond: number }
  /** Holds the struck enemy, unless it is an elite or a boss. */
  | { type: 'stun'; ticks: number }
  /** Slows everything but the gladiators. */
  | { type: 'still'; ticks: number }
  /** The special again, free, after a while. */
  | { type: 'echo'; ticks: number }
  | { type: 'safety'; ticks: number }
  | { type: 'regain_dash' }
  | { type: 'heal'; health: number }
  | { type: 'charge'; share: number }
  | { type: 'frenzy'; ticks: number };

/** A circle, or with a `length` a beam, that hurts enemies. */
export interface AreaEffect {
  type: 'area';
  look: string;
  radius: number;
  length?: number;
  ticks: number;
  /** Dealt once to each enemy inside, or at each pulse if `pulseTicks` is given. */
  damage: number;
  pulseTicks?: number;
  /** How far it throws an enemy of weight 1. */
  push?: number;
  /** What it does to the enemy shots inside it. */
  shots?: 'destroy' | 'return';
  /** Drags common enemies to its middle, and holds them for this long. */
  holdTicks?: number;
  /** A special's area lands up to this far away, not on the gladiator. */
  throwRange?: number;
}

export interface Pickup {
  look: string;
  message: string;
  effect: Effect;
}
