// The rules of Proofs, as the rest of the package sees them.
export type { LivePiece } from './board/live-piece.ts';
export type { Search, SearchOptions, SearchResult } from './solver/search-types.ts';
export type { Cause, EventPiece, Mover, ProofEvent } from './turn/events.ts';
