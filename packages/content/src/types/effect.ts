/**
 * What a special, an upgrade's trigger or a pickup does. It is applied at a position and facing,
 * and often to one enemy there.
 */
export type GameplayEffect =
  | AreaEffect
  | ShotsEffect
  /** Fires the gladiator's own gun once more. */
  | { type: 'volley' }
  /** Lightning that leaps from enemy to enemy. */
  | { type: 'chain'; leaps: number; reach: number; damage: number }
  /** Damages the enemy. */
  | { type: 'damage'; damage: number }
  /** Takes all of the enemy's remaining health. */
  | { type: 'slay' }
  /** Sets the enemy on fire. */
  | ({ type: 'ignite' } & BurnSpec)
  /** Stuns the enemy, unless it is an elite or a boss. */
  | { type: 'stun'; ticks: number }
  /**
   * Adds an ally, by its id in `ALLIES`. If the source already has `max` of them, the oldest gets
   * its full time again instead.
   */
  | { type: 'ally'; ally: string; max: number; ticks: number }
  /** Stores a shot over the gladiator. When there are `count`, each falls on an enemy as `impact`. */
  | { type: 'gather'; count: number; impact: AreaEffect }
  /** Slows everything but the gladiators. */
  | { type: 'slow_motion'; ticks: number }
  /** Repeats the special after `ticks`, at no cost in charge. */
  | { type: 'echo'; ticks: number }
  | { type: 'invulnerable'; ticks: number }
  /** Raises a barrier, which absorbs one hit. A gladiator has at most one. */
  | { type: 'barrier' }
  | { type: 'regain_dash' }
  | { type: 'heal'; health: number }
  /** Adds to the special's charge. A `share` of 1 fills it. */
  | { type: 'charge'; share: number }
  /** Raises the gun's fire rate. */
  | { type: 'frenzy'; ticks: number }
  /** The crowd throws coins near the gladiator. */
  | { type: 'throw_coins'; count: number }
  /** Adds coins to the purse. */
  | { type: 'gain_coins'; count: number }
  /** Raises Favour, by this share of a level. */
  | { type: 'favour'; levels: number };

/** A fire on one enemy. Fires from different sources add up, and one from the same source restarts. */
export interface BurnSpec {
  ticks: number;
  damagePerSecond: number;
}

/** Shots in a ring, or in a fan if `fanTurns` is set. They do not count as the gun's. */
export interface ShotsEffect {
  type: 'shots';
  look: string;
  count: number;
  damage: number;
  range: number;
  /** The angle from the effect's facing to the ring's first shot, or to the middle of the fan. */
  turns?: number;
  /** The angle between neighbouring shots of a fan. */
  fanTurns?: number;
  /** The hit radius, if it is not that of an ordinary shot. */
  hitRadius?: number;
  unitsPerSecond?: number;
  /** How many enemies each shot passes through. */
  pierce?: number;
  bounces?: number;
  homingTurnsPerSecond?: number;
  /** If set, the shot flies back to the gladiator when it would otherwise end. */
  returns?: true;
  burn?: BurnSpec;
}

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
  /** Whether enemy shots inside the area are destroyed, reflected, or parried as a dash would. */
  shots?: 'destroy' | 'return' | 'parry';
  /** The area pulls common enemies to its centre, and holds them for this long. */
  holdTicks?: number;
  /** The area stuns common enemies where they stand, for this long. */
  stunTicks?: number;
  burn?: BurnSpec;
  /**
   * If set, a special's area is thrown up to this far instead of being centred on the gladiator.
   */
  throwRange?: number;
}

/** A kind of pickup that the crowd can throw. `message` is shown when it is collected. */
export interface PickupKind {
  look: string;
  message: string;
  /** If set, it is thrown only to a gladiator with at most this much health. */
  maxHealthLeft?: number;
  effect: GameplayEffect;
}
