import type { ProofState } from '../board/proof-state.ts';
import type { Move, Rule } from '../words-and-moves.ts';

export interface SearchOptions {
  /** The position to search from, which must not be won. The default is the level's start. */
  from?: ProofState;
  /** Searches best-first, for any solution. The default is breadth-first, for a shortest one. */
  fast?: boolean;
  /** The maximum number of states to store. */
  limit?: number;
  /**
   * Skips every turn during which this rule holds, however briefly. The starting board counts too.
   */
  forbid?: Rule;
  /**
   * Skips every turn during which this rule is broken, however briefly. The starting board counts
   * too.
   */
  keep?: Rule;
}

export interface SearchResult {
  /** `UNSOLVED` proves that there is no solution. `LIMIT` proves nothing. */
  result: 'SOLVED' | 'UNSOLVED' | 'LIMIT';
  solution: Move[] | null;
  states: number;
  /** Why a pack's hook or property first had a turn refused, as it would be in the game. */
  mechanicFailure?: string;
}

/** A solver run that can be advanced a little at a time. */
export interface ProofSearch {
  /** Tries every move from up to this many states. Returns `null` if the search is unfinished. */
  advance(states: number): SearchResult | null;
  /**
   * Searches until `shouldStop` returns true. It is called after every state, because one state can
   * be slow on a crowded board.
   */
  advanceUntil(shouldStop: () => boolean): SearchResult | null;
  /** The number of distinct states found so far. */
  states(): number;
  /** The number of turns played so far. */
  successors(): number;
}
