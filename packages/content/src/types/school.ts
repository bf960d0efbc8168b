import type { Perk } from './perk.ts';

export type SchoolId = 'storm' | 'flame' | 'blade' | 'wind' | 'shield' | 'crowd';

/** A family of upgrades. `SCHOOL_TIERS` says how many of its cards give the bonus and the mastery. */
export interface SchoolKind {
  name: string;
  /** How the school plays, in a few words. */
  text: string;
  bonus: Perk;
  mastery: Perk;
}
