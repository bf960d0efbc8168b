// Proofs, the word-rule puzzle: its packs, rules, turns and solver.
export { formatBoard } from './board/board-text.ts';
export type { LivePiece } from './board/live-piece.ts';
export { listPieces, listActiveRules, startProof, getProofStatus } from './board/proof-state.ts';
export type { ProofState, ProofStatus } from './board/proof-state.ts';
export { checkLevel, type ClaimCheck, type LevelCheck } from './claims.ts';
export { isSameId } from './pack/ids.ts';
export { PACK_LIMITS } from './pack/limits.ts';
export { normalizePack, parsePackText } from './pack/normalize.ts';
export type {
  Level,
  Pack,
  PackProblem,
  PackResult,
  Piece,
  Place,
  Thing,
  Word,
} from './pack/pack.ts';
export { packTooLargeResult, failedPackResult } from './pack/problem.ts';
export {
  decodeShareCode,
  encodeShareCode,
  isShareCode,
  MAX_SHARE_CODE_LENGTH,
} from './pack/share-code.ts';
export { hasLevelsArray, withShareableId, WORKSHOP_PACK } from './pack/workshop-pack.ts';
export { loadBuiltInPacks } from './pack/worlds.ts';
export { playMoves, type Playthrough } from './playthrough.ts';
export { createProofSession } from './session.ts';
export type { SearchOptions, SearchResult } from './solver/search-types.ts';
export { createSearch } from './solver/search.ts';
export type { ProofEvent } from './turn/events.ts';
export { MOVES, PROPERTIES, formatRule, type Move, type Property, type Rule } from './words.ts';
