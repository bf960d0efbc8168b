// Proofs, the word-rule puzzle: its packs, rules, turns, solver and scenes.
export type { ProofLibrary } from './library.ts';
export type { Level, Pack, PackProblem, PackReading } from './pack/pack.ts';
export { sameId } from './pack/ids.ts';
export { PACK_LIMITS } from './pack/limits.ts';
export { normalizePack, readPackText } from './pack/normalize.ts';
export { oversizedPack, refusedPack } from './pack/problem.ts';
export { builtInPacks } from './pack/worlds.ts';
