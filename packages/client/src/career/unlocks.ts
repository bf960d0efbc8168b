import { FEATS, MAX_RANK, type Feat, type FeatReward } from '@void-gladiator/content';
import type { CareerProgress } from '@void-gladiator/persistence';
import { findById } from '@void-gladiator/shared';

/** What a player may choose. */
export interface Unlocks {
  /** The feats whose rewards are still locked, by id. */
  unearned: readonly (readonly [string, Feat])[];
  /** The feat that unlocks a card, gladiator or trim, or `null` if that is open. */
  lockOn(type: FeatReward['type'], id: string): Feat | null;
  /** The sorted ids of the locked cards. */
  lockedCards: string[];
  /** The gladiator's highest open rank, or 0. */
  openRank(gladiator: string): number;
}

/** `unlockAll` is the setting that opens everything. */
export function findUnlocks(career: CareerProgress, unlockAll: boolean): Unlocks {
  const unearned = Object.entries(FEATS).filter(([id]) => !unlockAll && !career.feats.includes(id));
  const feats = unearned.map(([, feat]) => feat);
  return {
    unearned,
    lockOn: (type, id) =>
      feats.find(({ reward }) => reward.type === type && reward.id === id) ?? null,
    lockedCards: feats.flatMap(({ reward }) => (reward.type === 'card' ? [reward.id] : [])).sort(),
    openRank: (gladiator) =>
      unlockAll ? MAX_RANK : Math.min(Math.floor(findById(career.ranks, gladiator) ?? 0), MAX_RANK),
  };
}
