// The rules of Proofs, as the rest of the package sees them.
export { formatBoard } from './board/board-text.ts';
export type { LivePiece } from './board/live-piece.ts';
export {
  overBudget,
  listPieces,
  listActiveRules,
  startProof,
  getProofStatus,
} from './board/proof-state.ts';
export type { ProofState, ProofStatus } from './board/proof-state.ts';
export { READING_BUDGET } from './grammar/sentences.ts';
export { createProofSession } from './session.ts';
export type { SearchOptions, SearchResult } from './solver/search-types.ts';
export { createSearch } from './solver/search.ts';
export type { ProofEvent } from './turn/events.ts';
export { takeTurn } from './turn/take-turn.ts';
export { GROWTH_LIMIT } from './turn/transform.ts';
