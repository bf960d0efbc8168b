// Tuning numbers for co-op runs.

/** Multipliers for the number of players, applied on top of the difficulty and the edicts. */
export interface CoopScaling {
  /** Multiplies the number of common enemies in each wave. */
  crowding: number;
  /** Multiplies enemy health. `champion` covers elites and bosses. */
  health: { common: number; champion: number };
}

/** The multipliers for one, two, three and four players. */
export const PARTY_SCALES: readonly CoopScaling[] = [
  { crowding: 1, health: { common: 1, champion: 1 } },
  { crowding: 1.6, health: { common: 1.3, champion: 2.1 } },
  { crowding: 2, health: { common: 1.65, champion: 3.3 } },
  { crowding: 2.4, health: { common: 1.95, champion: 4.5 } },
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
  safeTicks: 60,
} as const;

/** The time limit in co-op for choosing a card between waves. */
export const PICK_LIMIT_TICKS = 600;
