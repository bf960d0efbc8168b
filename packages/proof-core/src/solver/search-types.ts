import type { Move, Rule } from '../words.ts';

export interface SearchOptions {
  /** Best-first, for any solution. Otherwise breadth-first, for a shortest one. */
  fast?: boolean;
  /** The most states to keep. */
  limit?: number;
  /** Leaves out every turn at any of whose parses this rule holds. The start counts too. */
  forbid?: Rule;
  /** Leaves out every turn at any of whose parses this rule fails. The start counts too. */
  keep?: Rule;
}

export interface SearchResult {
  /** `UNSOLVED` proves that there is no solution. `LIMIT` proves nothing. */
  result: 'SOLVED' | 'UNSOLVED' | 'LIMIT';
  solution: Move[] | null;
  states: number;
}

export interface Search {
  /** Tries every move from up to this many states. Gives `null` if there is more to do. */
  advance(states: number): SearchResult | null;
  /** Goes on until `isDue`, asked after each state: on a crowded board one can take long. */
  advanceUntil(isDue: () => boolean): SearchResult | null;
  /** How many different states it has found. */
  states(): number;
  /** How many turns it has played. */
  successors(): number;
}
