/** What a special, an upgrade's trigger or a pickup does. It happens at a place, with a facing. */
export type Effect =
  | AreaEffect
  /** Shots in a ring, the first along the facing. */
  | { type: 'shots'; look: string; count: number; damage: number; range: number }
  /** Lightning that leaps from enemy to enemy. */
  | { type: 'chain'; leaps: number; reach: number; damage: number }
  /** Sets the struck enemy alight. */
  | { type: 'ignite'; ticks: number; damagePerSecond: number }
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
  shots?: 'destroy';
}

export interface Pickup {
  look: string;
  message: string;
  effect: Effect;
}
