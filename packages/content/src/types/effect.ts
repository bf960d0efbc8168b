/**
 * What a special, an upgrade's trigger or a pickup does. It is applied at a position and facing.
 */
export type GameplayEffect =
  | AreaEffect
  /**
   * Fires a ring of shots. The first shot is at an angle of `turns` from the direction in which the
   * effect is aimed.
   */
  | { type: 'shots'; look: string; count: number; damage: number; range: number; turns?: number }
  /** Lightning that leaps from enemy to enemy. */
  | { type: 'chain'; leaps: number; reach: number; damage: number }
  /** Sets the enemy that was hit on fire. */
  | { type: 'ignite'; ticks: number; damagePerSecond: number }
  /** Stuns the enemy that was hit, unless it is an elite or a boss. */
  | { type: 'stun'; ticks: number }
  /** Slows everything but the gladiators. */
  | { type: 'slow_motion'; ticks: number }
  /** Repeats the special after `ticks`, at no cost in charge. */
  | { type: 'echo'; ticks: number }
  /** Makes the gladiator invulnerable. */
  | { type: 'invulnerable'; ticks: number }
  | { type: 'regain_dash' }
  | { type: 'heal'; health: number }
  /** Adds to the special's charge. A `share` of 1 fills it. */
  | { type: 'charge'; share: number }
  /** Raises the gun's fire rate. */
  | { type: 'frenzy'; ticks: number };

/** An area that damages enemies: a circle, or a beam if `length` is set. */
export interface AreaEffect {
  type: 'area';
  look: string;
  radius: number;
  length?: number;
  ticks: number;
  /** The damage to each enemy inside: dealt once, or every `pulseTicks` if that is set. */
  damage: number;
  pulseTicks?: number;
  /** The knockback distance for an enemy of weight 1. */
  push?: number;
  /** Whether enemy shots inside the area are destroyed or reflected. */
  shots?: 'destroy' | 'return';
  /** The area pulls common enemies to its centre, and holds them for this long. */
  holdTicks?: number;
  /**
   * If set, a special's area is thrown up to this far instead of being centred on the gladiator.
   */
  throwRange?: number;
}

/** A kind of pickup that the crowd can throw. `message` is shown when it is collected. */
export interface PickupKind {
  look: string;
  message: string;
  effect: GameplayEffect;
}
