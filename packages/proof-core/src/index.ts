// Proofs, the word-rule puzzle: its packs, rules, turns, solver and scenes.
export type { ProofLibrary } from './library.ts';
export type { Level, Pack, PackProblem, PackReading } from './pack/pack.ts';
export { sameId } from './pack/ids.ts';
export { PACK_LIMITS } from './pack/limits.ts';
export { normalizePack, readPackText } from './pack/normalize.ts';
export { oversizedPack, refusedPack } from './pack/problem.ts';
export { builtInPacks } from './pack/worlds.ts';
export { checkLevel, type ClaimCheck, type LevelCheck } from './claims.ts';
export { playThrough, type Playthrough } from './playthrough.ts';
export { boardText, createSearch, rulesOf, statusOf } from './engine.ts';
export type { SearchOptions, SearchResult } from './engine.ts';
export { ruleText, type Move } from './words.ts';
export { forSharing, SHELF } from './scenes/workshop/shelf.ts';
export { createProofsScene } from './scenes/proofs-scene.ts';
