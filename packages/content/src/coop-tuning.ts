// Tuning numbers for co-op runs.

/** Multipliers for the number of players, applied on top of the difficulty and the edicts. */
export interface CoopScaling {
  /** Multiplies the number of common enemies in each wave. */
  enemyCount: number;
  /** Multiplies enemy health. */
  health: { common: number; eliteOrBoss: number };
}

/** The multipliers for one, two, three and four players. */
export const COOP_SCALING: readonly CoopScaling[] = [
  { enemyCount: 1, health: { common: 1, eliteOrBoss: 1 } },
  { enemyCount: 1.6, health: { common: 1.3, eliteOrBoss: 2.1 } },
  { enemyCount: 2, health: { common: 1.65, eliteOrBoss: 3.3 } },
  { enemyCount: 2.4, health: { common: 1.95, eliteOrBoss: 4.5 } },
];

/** How a player revives a fallen partner. */
export const REVIVAL = {
  /** The maximum distance between the reviving player and the fallen partner. */
  reach: 5,
  /** How long a revival takes. */
  ticks: 60,
  /** The revived gladiator's health. */
  health: 1,
  /** How long the revived gladiator is invulnerable. */
  invulnerableTicks: 60,
} as const;

/** The time limit in co-op for choosing a card between waves. */
export const PICK_LIMIT_TICKS = 600;
