// The game as typed data: who fights, in what order, with which numbers, and how they look.
// Durations are in ticks (30 a second), distances in arena units, angles in turns.
export { DIFFICULTIES } from './difficulties.ts';
export { ENEMIES, enemyKind, isChampion } from './enemies/index.ts';
export { GLADIATORS, gladiatorKind } from './gladiators/index.ts';
export { LOOKS } from './looks/index.ts';
export { DEFAULT_RUN, seedWords } from './new-run.ts';
export * from './tuning.ts';
export { UPGRADES, upgradeKind } from './upgrades/index.ts';
export type * from './vocabulary/effect.ts';
export type * from './vocabulary/enemy.ts';
export type * from './vocabulary/gladiator.ts';
export { STAT_LABELS, type Stat, type Stats } from './vocabulary/stats.ts';
export type * from './vocabulary/upgrade.ts';
export type * from './vocabulary/wave.ts';
export { actOf, LAST_WAVE, waveAt } from './waves/index.ts';
