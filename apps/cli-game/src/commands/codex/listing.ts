// What `codex --json` prints. It is the same for every player. Fields are only ever added.
import {
  describeReward,
  ENEMIES,
  FEATS,
  GLADIATORS,
  SCHOOL_TIERS,
  SCHOOLS,
  UPGRADES,
  type Perk,
  type UpgradeKind,
} from '@void-gladiator/content';

export interface CodexEntry {
  id: string;
  name: string;
  text: string;
}

type NamedText = Omit<CodexEntry, 'id'>;
type SchoolPerk = NamedText & { cards: number };

export interface CodexListing {
  gladiators: (CodexEntry & { hearts: number; special: NamedText; unlockable: boolean })[];
  bosses: CodexEntry[];
  schools: (CodexEntry & { bonus: SchoolPerk; mastery: SchoolPerk })[];
  upgrades: (CodexEntry &
    Pick<UpgradeKind, 'schools' | 'limit' | 'fusionOf'> & {
      bargain: boolean;
      unlockable: boolean;
    })[];
  feats: (CodexEntry & { reward: { type: string; id: string; text: string } })[];
}

const schoolPerk = ({ name, text }: Perk, cards: number): SchoolPerk => ({ name, text, cards });

export const listCodex = (): CodexListing => ({
  gladiators: Object.entries(GLADIATORS).map(
    ([id, { name, text, stats, special, unlockable = false }]) => ({
      id,
      name,
      text,
      hearts: stats.maxHealth,
      special: { name: special.name, text: special.text },
      unlockable,
    }),
  ),
  bosses: Object.entries(ENEMIES)
    .filter(([, { rank, partOf }]) => rank === 'boss' && partOf === undefined)
    .map(([id, { name, tip }]) => ({ id, name, text: tip })),
  schools: Object.entries(SCHOOLS).map(([id, { name, text, bonus, mastery }]) => ({
    id,
    name,
    text,
    bonus: schoolPerk(bonus, SCHOOL_TIERS.bonus),
    mastery: schoolPerk(mastery, SCHOOL_TIERS.mastery),
  })),
  upgrades: Object.entries(UPGRADES).map(
    ([id, { name, text, schools, limit, bargain = false, unlockable = false, fusionOf }]) => ({
      id,
      name,
      text,
      schools,
      limit,
      bargain,
      unlockable,
      ...(fusionOf && { fusionOf }),
    }),
  ),
  feats: Object.entries(FEATS).map(([id, { name, text, reward }]) => ({
    id,
    name,
    text,
    reward: { ...reward, text: describeReward(reward) },
  })),
});
