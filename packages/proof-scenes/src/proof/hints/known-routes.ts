// Remembers the ways to win that the recorded solution and earlier searches have shown.
import {
  listPieces,
  takeTurnWithoutEvents,
  type Move,
  type ProofState,
} from '@void-gladiator/proof-core';
import { hashJson } from '@void-gladiator/shared';
import type { SlicedTask } from './sliced-task.ts';

/** The moves of a route from `start` onwards. Every position on a route shares its `moves`. */
interface RouteTail {
  moves: readonly Move[];
  start: number;
}

export interface KnownRoutes {
  /** Remembers every position on the way from `from`, if the moves win. */
  learn(from: ProofState, moves: readonly Move[]): SlicedTask<void>;
  /**
   * The shortest known way to win from this position, or `null`. After its first move the answer is
   * always shorter, so following it cannot loop.
   */
  find(from: ProofState): SlicedTask<Move[] | null>;
}

/**
 * A hash of where each piece stands. It leaves out facing and other hidden state, which seldom
 * matter, so a route that it finds must be played through before it is trusted.
 */
export const hashLayout = (state: ProofState): string =>
  hashJson(
    listPieces(state)
      .map(({ kind, name, x, y }) => `${x},${y} ${kind} ${name}`)
      .sort(),
  );

/** Returns the number of moves after which the proof is won, or `null` if it never is. */
function* countMovesToWin(from: ProofState, moves: readonly Move[]): SlicedTask<number | null> {
  let state = from;
  for (const [index, move] of moves.entries()) {
    const turn = takeTurnWithoutEvents(state, move);
    if (turn.refusal !== null) return null;
    state = turn.state;
    if (state.won) return index + 1;
    yield;
  }
  return null;
}

const lengthOf = ({ moves, start }: RouteTail): number => moves.length - start;

export function createKnownRoutes(): KnownRoutes {
  const tailsByLayout = new Map<string, RouteTail[]>();

  function* learn(from: ProofState, given: readonly Move[]): SlicedTask<void> {
    const steps: { layout: string; move: Move }[] = [];
    let state = from;
    for (const move of given) {
      const turn = takeTurnWithoutEvents(state, move);
      if (turn.refusal === null) steps.push({ layout: hashLayout(state), move });
      state = turn.state;
      yield;
    }
    if (!state.won) return;
    const moves = steps.map(({ move }) => move);
    for (const [start, { layout }] of steps.entries()) {
      const tails = tailsByLayout.get(layout) ?? [];
      tails.push({ moves, start });
      tailsByLayout.set(layout, tails);
    }
  }

  function* find(from: ProofState): SlicedTask<Move[] | null> {
    const tails = tailsByLayout.get(hashLayout(from)) ?? [];
    for (const { moves, start } of tails.toSorted((a, b) => lengthOf(a) - lengthOf(b))) {
      const route = moves.slice(start);
      const count = yield* countMovesToWin(from, route);
      if (count !== null) return route.slice(0, count);
    }
    return null;
  }

  return { learn, find };
}
