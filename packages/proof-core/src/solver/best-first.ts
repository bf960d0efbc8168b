// The order of `--fast`: the state that did the rarest thing first. A turn is as rare as the least
// seen of its changes, where a change is a piece arriving somewhere under some set of rules.
import type { Board } from '../board/board.ts';
import { codeOf } from '../board/token.ts';
import type { Frontier } from './frontier.ts';

const TALLY_BITS = 20;

const mix = (hash: number, value: number): number => {
  const bits = Math.imul(hash ^ value, 0x9e3779b1);
  return bits ^ (bits >>> 15);
};

function hashOfRules({ rules }: Board): number {
  let hash = 0;
  for (const code of rules.said) hash = (hash + mix(mix(0, code), 1)) | 0;
  return hash;
}

export function createBestFirst(): Frontier {
  const tallies = new Int32Array(1 << TALLY_BITS);
  /** A queue for each rank: 0 for a change never seen, and one more each time its tally doubles. */
  const queues = Array.from({ length: 33 }, () => ({ states: [] as number[], taken: 0 }));

  function rankOf(board: Board): number {
    const rules = hashOfRules(board);
    let rank = queues.length - 1;
    for (const token of board.changed) {
      const at = mix(mix(rules, codeOf(token)), Number(token.gone)) >>> (32 - TALLY_BITS);
      const tally = tallies[at] ?? 0;
      tallies[at] = tally + 1;
      rank = Math.min(rank, 32 - Math.clz32(tally));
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
