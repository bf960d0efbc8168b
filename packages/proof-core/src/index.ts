// Proofs, the word-rule puzzle: its packs, rules, turns and solver.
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
export type { Piece, Place, Thing, Word } from './pack/pack.ts';
export { MOVES, PROPERTIES, type Property, type Rule } from './words.ts';
export { createSession, piecesOf, startProof } from './engine.ts';
export type { LivePiece, ProofEvent, ProofState, ProofStatus } from './engine.ts';
