// Proofs, the word-rule puzzle: its packs, rules, turns, solver and scenes.
export type { ProofLibrary } from './library.ts';
export type { Level, Pack, PackProblem, PackReading } from './pack/pack.ts';
