// Proofs, the word-rule puzzle: its packs, rules, turns and solver.
export { formatBoard } from './board/format-board.ts';
export type { PieceInfo } from './board/piece-info.ts';
export {
  listPieces,
  listActiveRules,
  listCancelledRules,
  describeMechanics,
  createInitialProofState,
  getProofStatus,
} from './board/proof-state.ts';
export type { ProofState, ProofStatus } from './board/proof-state.ts';
export { checkLevel, type ClaimCheck, type LevelCheck } from './solver/check-level.ts';
export type { CustomProperty } from './mechanics/custom-properties/property-types.ts';
export { isSameId, matchesTypedId } from './pack/ids.ts';
export { PACK_LIMITS } from './pack/limits.ts';
export { findPack, isModuleFileName, parsePackFile } from './pack/find-pack.ts';
export { normalizePack } from './pack/normalize.ts';
export { parsePackText } from './pack/parse-pack-text.ts';
export type {
  Language,
  Level,
  Pack,
  PackProblem,
  PackResult,
  LevelPiece,
  ThingPiece,
  WordPiece,
} from './pack/pack-types.ts';
export { failedPackResult } from './pack/errors.ts';
export {
  decodeShareCode,
  encodeShareCode,
  MAX_SHARE_CODE_LENGTH,
  textTooLargeResult,
} from './pack/share-code.ts';
export {
  hasLevelsArray,
  withShareableId,
  WORKSHOP_PACK_ID_AND_TITLE,
} from './pack/workshop-pack.ts';
export { loadBuiltInPacks } from './pack/built-in-packs.ts';
export { playMoves, type Playthrough } from './play/play-moves.ts';
export { createProofSession, type SessionSnapshot } from './play/undo-session.ts';
export type { SearchOptions, SearchResult } from './solver/search-types.ts';
export { createSearch } from './solver/search.ts';
export type { ProofEvent } from './turn/events.ts';
export { takeTurn, takeTurnWithoutEvents } from './turn/take-turn.ts';
export {
  MOVES,
  RULE_PROPERTIES,
  formatRule,
  listRuleWords,
  wordsInVersion,
  type Move,
  type RuleProperty,
  type Rule,
} from './words-and-moves.ts';
