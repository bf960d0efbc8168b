import { getGladiatorKind, GLADIATORS } from '../gladiators/index.ts';
import { getDisplayName } from '../lookup.ts';
import type { Feat, FeatReward } from '../types/feat.ts';
import { getUpgradeKind, UPGRADES } from '../upgrades/index.ts';
import { COOP_FEATS } from './coop.ts';
import { EARLY_FEATS } from './early.ts';
import { GLADIATOR_FEATS } from './gladiators.ts';
import { HARD_FEATS } from './hard.ts';
import { MIDDLE_FEATS } from './middle.ts';
import { PROOFS_FEATS } from './proofs.ts';
import { TRIMS } from './trims.ts';

/** Every feat, by id. The ids are stored, and must not change. */
export const FEATS: Readonly<Record<string, Feat>> = {
  ...EARLY_FEATS,
  ...GLADIATOR_FEATS,
  ...MIDDLE_FEATS,
  ...HARD_FEATS,
  ...PROOFS_FEATS,
  ...COOP_FEATS,
};

const rewardName = ({ type, id }: FeatReward): string =>
  getDisplayName({ card: UPGRADES, gladiator: GLADIATORS, trim: TRIMS }[type], id);

/** Such as `New card: Wager`. */
export const describeReward = (reward: FeatReward): string =>
  `New ${reward.type}: ${rewardName(reward)}`;

/** For a feat that is still to earn, such as `Unlocks a card: Wager`. */
export const describeRewardToEarn = (reward: FeatReward): string =>
  `Unlocks a ${reward.type}: ${rewardName(reward)}`;

/** What the card, gladiator or trim does. */
export function explainReward({ type, id }: FeatReward): string {
  switch (type) {
    case 'card':
      return getUpgradeKind(id).text;
    case 'gladiator':
      return `${getGladiatorKind(id).text}.`;
    case 'trim':
      return 'A trim colours your armour. Choose it in Settings.';
  }
}
