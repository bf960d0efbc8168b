// The game as typed data: who fights, in what order, with which numbers, and how they look.
// Durations are in ticks (30 a second), distances in arena units, angles in turns.
export * from './coop.ts';
export { DIFFICULTIES, difficultyKind } from './difficulties.ts';
export { edictKind, EDICTS } from './edicts.ts';
export { ENEMIES, enemyKind, isChampion } from './enemies/index.ts';
export { GLADIATORS, gladiatorKind } from './gladiators/index.ts';
export { LOOKS } from './looks/index.ts';
export { entryIn, nameIn } from './lookup.ts';
export { MODES } from './modes.ts';
export { dailyRun, DEFAULT_RUN, seedWords } from './new-run.ts';
export * from './tuning.ts';
export { UPGRADES, upgradeKind } from './upgrades/index.ts';
export type * from './vocabulary/effect.ts';
export type * from './vocabulary/enemy.ts';
export type * from './vocabulary/gladiator.ts';
export { STAT_LABELS, type Stat, type Stats } from './vocabulary/stats.ts';
export type * from './vocabulary/mode.ts';
export type * from './vocabulary/terms.ts';
export type * from './vocabulary/upgrade.ts';
export type * from './vocabulary/wave.ts';
export { LAST_WAVE } from './waves/campaign.ts';
