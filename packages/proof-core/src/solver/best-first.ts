// The search order for `--fast`: states reached by the most novel turn are expanded first. A turn's
// novelty is that of its least-seen change, where a change is a piece arriving in a cell under a
// given set of rules, with a given number of pieces on the board. Destroying or making a piece thus
// makes the whole board new again, as changing a rule does.
import type { MutableBoard } from '../board/mutable-board.ts';
import { encodePiece } from '../board/board-piece.ts';
import type { SearchFrontier } from './frontier.ts';

const COUNT_TABLE_BITS = 20;

const mix = (hash: number, value: number): number => {
  const bits = Math.imul(hash ^ value, 0x9e3779b1);
  return bits ^ (bits >>> 15);
};

function hashRulesAndPieceCount({ rules, pieces, changedPieces }: MutableBoard): number {
  let count = pieces.length;
  for (const { isRemoved } of changedPieces) if (isRemoved) count--;
  let hash = mix(1, count);
  for (const code of rules.ruleCodes) hash = (hash + mix(mix(0, code), 1)) | 0;
  return hash;
}

export function createBestFirstFrontier(): SearchFrontier {
  const seenCounts = new Int32Array(1 << COUNT_TABLE_BITS);
  /**
   * One queue of states for each priority, with 0 first. A change to the board that the search has
   * never seen has priority 0, and each doubling of the times seen adds 1.
   */
  const queues = Array.from({ length: 33 }, () => ({ states: [] as number[], taken: 0 }));

  function rankOf(board: MutableBoard): number {
    const situation = hashRulesAndPieceCount(board);
    let rank = queues.length - 1;
    for (const piece of board.changedPieces) {
      const at =
        mix(mix(situation, encodePiece(piece)), Number(piece.isRemoved)) >>>
        (32 - COUNT_TABLE_BITS);
      const seenCount = seenCounts[at] ?? 0;
      seenCounts[at] = seenCount + 1;
      rank = Math.min(rank, 32 - Math.clz32(seenCount));
    }
    return rank;
  }

  return {
    add: (state, board) => queues[rankOf(board)]?.states.push(state),
    take() {
      const queue = queues.find(({ states, taken }) => taken < states.length);
      return queue?.states[queue.taken++] ?? null;
    },
  };
}
