// The numbers of a run with more than one gladiator.

/** What a party's size multiplies, on top of the difficulty and the edicts. */
export interface PartyScale {
  /** The count of each wave's common enemies. */
  crowding: number;
  health: { common: number; champion: number };
}

/** For one gladiator, two, three and four. */
export const PARTY_SCALES: readonly PartyScale[] = [
  { crowding: 1, health: { common: 1, champion: 1 } },
  { crowding: 1.6, health: { common: 1.3, champion: 2.1 } },
  { crowding: 2, health: { common: 1.65, champion: 3.3 } },
  { crowding: 2.4, health: { common: 1.95, champion: 4.5 } },
];

export const REVIVAL = {
  /** A partner must stand this close to the fallen. */
  reach: 5,
  ticks: 60,
  /** What a gladiator gets up with. */
  health: 1,
  safeTicks: 60,
} as const;

/** How long a party has for each pick between waves. */
export const PICK_LIMIT_TICKS = 600;
