// The arena game's data: gladiators, enemies, waves, upgrades, tuning numbers and sprites.
// Durations are in ticks (30 a second), distances in arena units, angles in turns (1 is 360°).
//
// The rules id hashes each exported constant under its exported name, except for `LOOKS`,
// `STAT_LABELS`, `DEFAULT_RUN`, the feats and the trims. Adding or renaming a constant here changes
// the rules id.
export { ALLIES, getAllyKind } from './allies.ts';
export { listBosses, type BossListing } from './bosses/list-bosses.ts';
export {
  decodePool,
  describeSeed,
  encodePool,
  formatSeedAndPool,
  getSeedAndPool,
  listSeedFacts,
  listUnlockableCards,
} from './card-pool.ts';
export * from './coop-tuning.ts';
export { DAMAGE_SOURCES, getDamageSourceName, schoolSourceId } from './damage-sources.ts';
export { DIFFICULTIES, getDifficulty } from './difficulties.ts';
export { getEdict, EDICTS } from './edicts.ts';
export { ENEMIES, getEnemyKind, isEliteOrBoss } from './enemies/index.ts';
export { GLADIATORS, getGladiatorKind } from './gladiators/index.ts';
export { describeReward, describeRewardToEarn, explainReward, FEATS } from './feats/index.ts';
export { DEFAULT_TRIM, TRIMS } from './feats/trims.ts';
export { getCardIcon, listCardIcons } from './looks/card-icons.ts';
export { getGunDescription } from './looks/gun-descriptions.ts';
export { LOOKS } from './looks/index.ts';
export { getDisplayName } from './lookup.ts';
export { MODES } from './modes.ts';
export { getRankNumeral, MAX_RANK, RANKS } from './ranks.ts';
export { createDailyRunOptions, getDailyDay } from './daily-run.ts';
export { DEFAULT_RUN } from './default-run.ts';
export { createReadableSeed } from './readable-seed.ts';
export { getSchool, SCHOOL_TIERS, SCHOOLS } from './schools/index.ts';
export { STAT_LABELS, type StatLabel } from './stat-labels.ts';
export * from './tuning.ts';
export { UPGRADES, getUpgradeKind } from './upgrades/index.ts';
export { findFusionUsing, findPossibleFusion, listOpenFusions } from './upgrades/recipes.ts';
export type * from './types/effect.ts';
export type * from './types/enemy.ts';
export type * from './types/feat.ts';
export type * from './types/gladiator.ts';
export type * from './types/ally.ts';
export type * from './types/perk.ts';
export type * from './types/school.ts';
export type * from './types/stats.ts';
export type * from './types/mode.ts';
export type * from './types/modifiers.ts';
export type * from './types/upgrade.ts';
export type * from './types/wave.ts';
export { LAST_WAVE } from './waves/campaign.ts';
