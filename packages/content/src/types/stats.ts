/** The stats that a gladiator starts with, and that upgrades change. */
export interface GladiatorStats {
  maxHealth: number;
  unitsPerSecond: number;
  dashes: number;
  dashDistance: number;
  dashCooldownTicks: number;
  parryRadius: number;
  damage: number;
  shotsPerSecond: number;
  range: number;
  shotUnitsPerSecond: number;
  shotsPerVolley: number;
  /** The angle between neighbouring shots of a volley. */
  fanTurns: number;
  /** How many enemies a shot passes through. */
  pierce: number;
  bounces: number;
  homingTurnsPerSecond: number;
  /** The hit radius of the gun's shots. */
  shotRadius: number;
  /** How far the line of fire sways to each side, like the stream from a hose. */
  swayTurns: number;
  /** Above 0, the gun's shots fly back to the gladiator when they would otherwise end. */
  shotsReturn: number;
  /** Above 0, the gun's shots destroy the enemy shots that they touch. */
  shotsCutShots: number;
  /** How many blades orbit the gladiator. */
  blades: number;
  bladeDamage: number;
  /** Above 0, the blades destroy the enemy shots that they touch. */
  bladesCutShots: number;
  /** How far beyond their usual orbit the blades swing out, and back again. */
  wheelWidening: number;
  /** Added to the leaps of all lightning. */
  extraLeaps: number;
  /** Multiplies every gain in the special's charge. */
  specialRate: number;
  /** Multiplies all Favour gained. */
  favourRate: number;
  /** Multiplies the rate at which bold play earns coins. */
  coinRate: number;
  /** Coins within this distance fly to the gladiator. */
  magnetRange: number;
  /** Multiplies every price at a pick. */
  priceScale: number;
}

export type StatName = keyof GladiatorStats;
