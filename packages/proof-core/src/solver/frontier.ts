import type { MutableBoard } from '../board/mutable-board.ts';

/** The states that a search has found but not yet expanded. Its order is the search order. */
export interface SearchFrontier {
  /** Adds a state by its number. `board` holds that state, and the changes that led to it. */
  add(state: number, board: MutableBoard): void;
  /** Removes and returns the next state to expand, or `null` if none is left. */
  take(): number | null;
}

/**
 * States are numbered in the order found, so a first-in, first-out queue needs only two counters.
 */
export function createBreadthFirstFrontier(): SearchFrontier {
  let added = 0;
  let taken = 0;
  return {
    add: () => added++,
    take: () => (taken < added ? taken++ : null),
  };
}
