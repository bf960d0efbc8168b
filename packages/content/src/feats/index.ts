import { GLADIATORS } from '../gladiators/index.ts';
import { getDisplayName } from '../lookup.ts';
import type { Feat, FeatReward } from '../types/feat.ts';
import { UPGRADES } from '../upgrades/index.ts';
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
};

/** Such as `New card: Wager`. */
export function describeReward({ type, id }: FeatReward): string {
  const table = { card: UPGRADES, gladiator: GLADIATORS, trim: TRIMS }[type];
  return `New ${type}: ${getDisplayName(table, id)}`;
}
