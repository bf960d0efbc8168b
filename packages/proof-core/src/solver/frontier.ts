import type { Board } from '../board/board.ts';

/** The states that a search has found and not yet tried, which fixes the order of the search. */
export interface Frontier {
  /** `board` is that state, with the changes of the turn that led to it. */
  add(state: number, board: Board): void;
  /** `null` when none is left. */
  take(): number | null;
}

/** States are numbered as they are found, so the queue is just two counts. */
export function createBreadthFirst(): Frontier {
  let added = 0;
  let taken = 0;
  return {
    add: () => added++,
    take: () => (taken < added ? taken++ : null),
  };
}
