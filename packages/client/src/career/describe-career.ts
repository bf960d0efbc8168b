import {
  describeReward,
  FEATS,
  GLADIATORS,
  type Feat,
  type FeatReward,
} from '@void-gladiator/content';
import type { CareerProgress, Store } from '@void-gladiator/persistence';
import type { LifetimeFigures } from './lifetime-figures.ts';
import { loadCareer } from './load-career.ts';
import { findUnlocks } from './unlocks.ts';

export interface FeatDescription {
  id: string;
  name: string;
  text: string;
  tier: Feat['tier'];
  earned: boolean;
  /** The nearest that the player has come. The target is 1 for a feat that is simply done or not. */
  progress: { best: number; target: number };
  /** `text` is such as `New card: Wager`. */
  reward: FeatReward & { text: string };
}

/** A career as the Codex and the `career` command show it. Its fields are those of `career --json`. */
export interface CareerDescription {
  feats: FeatDescription[];
  /** The cards, gladiators and trims that are locked, each with the id of the feat that opens it. */
  locked: (FeatReward & { feat: string })[];
  /** Each gladiator's highest open rank, or 0. */
  ranks: Record<string, number>;
  lifetime: LifetimeFigures;
  /** Whether the setting that unlocks everything is on. */
  unlockAll: boolean;
}

export const describeFeats = (career: CareerProgress): FeatDescription[] =>
  Object.entries(FEATS).map(
    ([
      id,
      {
        name,
        text,
        tier,
        goal: { target },
        reward,
      },
    ]) => {
      const earned = career.feats.includes(id);
      const best = earned ? target : Math.min(Math.floor(career.bests[id] ?? 0), target - 1);
      return {
        id,
        name,
        text,
        tier,
        earned,
        progress: { best, target },
        reward: { ...reward, text: describeReward(reward) },
      };
    },
  );

/** Reads several folders. Do not call it every frame. */
export function describeCareer(
  store: Store,
  unlockAll: boolean = store.settings.load().unlockAll,
): CareerDescription {
  const career = loadCareer(store);
  const { unearned, openRank } = findUnlocks(career, unlockAll);
  return {
    feats: describeFeats(career),
    locked: unearned.map(([feat, { reward }]) => ({ ...reward, feat })),
    ranks: Object.fromEntries(Object.keys(GLADIATORS).map((id) => [id, openRank(id)])),
    lifetime: career.lifetime,
    unlockAll,
  };
}
