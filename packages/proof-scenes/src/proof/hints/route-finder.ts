// Finds a way to win from any position of one level.
import {
  createInitialProofState,
  createSearch,
  MOVES,
  takeTurnWithoutEvents,
  type Level,
  type Move,
  type ProofState,
} from '@void-gladiator/proof-core';
import { HINT_REPLAY_LIMIT_MS, MAX_SEARCH_STATES } from '../../search-limits.ts';
import { createKnownRoutes, hashLayout, type KnownRoutes } from './known-routes.ts';
import { makeResumable, withTimeLimit, type SlicedTask } from './sliced-task.ts';

/** `lost` is proven. `unknown` means that the searches ran out of time or room. */
export type RouteResult = readonly Move[] | 'lost' | 'unknown';

export interface RouteFinder {
  /**
   * Looks only at the recorded solution and at what earlier searches found. It has no time limit of
   * its own, and keeps what it has read of the solution if it is given up.
   */
  findKnown(from: ProofState): SlicedTask<Move[] | null>;
  /** Looks for a known way, and then searches, for at most `limitMs` in all. Then it learns what it found. */
  find(from: ProofState, limitMs: number): SlicedTask<RouteResult>;
}

/** The most of the time limit that looking for a known way may take. It seldom needs any. */
const MAX_KNOWN_ROUTE_SHARE = 0.5;
/** The shares of the remaining time that the searches get, in the order in which they run. */
const TIME_SHARES = { shortest: 0.1, rejoin: 0.2, fast: 0.7 };

function* solve(level: Level, from: ProofState, fast: boolean): SlicedTask<RouteResult> {
  const search = createSearch(level, { from, fast, limit: MAX_SEARCH_STATES });
  for (let end = search.advance(1); ; end = search.advance(1)) {
    if (end) return end.solution ?? (end.result === 'UNSOLVED' ? 'lost' : 'unknown');
    yield;
  }
}

/**
 * Searches breadth-first for a position on a known route. It visits far fewer positions than the
 * solver, but a player who has only strayed is a few moves from one.
 */
function* rejoinKnownRoute(known: KnownRoutes, from: ProofState): SlicedTask<RouteResult> {
  const seen = new Set([hashLayout(from)]);
  const queue = [{ state: from, moves: [] as Move[] }];
  for (const parent of queue) {
    for (const move of MOVES) {
      yield;
      const { state } = takeTurnWithoutEvents(parent.state, move);
      const moves = [...parent.moves, move];
      if (state.won) return moves;
      const layout = hashLayout(state);
      if (seen.has(layout)) continue;
      seen.add(layout);
      const rest = yield* known.find(state);
      if (rest) return [...moves, ...rest];
      queue.push({ state, moves });
    }
  }
  return 'unknown';
}

export function createRouteFinder(level: Level, nowMs: () => number): RouteFinder {
  const known = createKnownRoutes();
  const learnSolution = makeResumable(
    known.learn(createInitialProofState(level), level.solution ?? []),
  );
  let knowsSolution = false;

  function* findKnown(from: ProofState): SlicedTask<Move[] | null> {
    const route = yield* known.find(from);
    if (route || knowsSolution) return route;
    yield* learnSolution();
    knowsSolution = true;
    return yield* known.find(from);
  }

  function* find(from: ProofState, limitMs: number): SlicedTask<RouteResult> {
    const deadlineMs = nowMs() + limitMs;
    const route = yield* withTimeLimit(findKnown(from), limitMs * MAX_KNOWN_ROUTE_SHARE, nowMs);
    if (route) return route;
    const searchMs = deadlineMs - nowMs();
    const searches = [
      [solve(level, from, false), TIME_SHARES.shortest],
      [rejoinKnownRoute(known, from), TIME_SHARES.rejoin],
      [solve(level, from, true), TIME_SHARES.fast],
    ] as const;
    for (const [search, share] of searches) {
      const result = (yield* withTimeLimit(search, searchMs * share, nowMs)) ?? 'unknown';
      if (result === 'unknown') continue;
      if (result !== 'lost')
        yield* withTimeLimit(known.learn(from, result), HINT_REPLAY_LIMIT_MS, nowMs);
      return result;
    }
    return 'unknown';
  }

  return { findKnown, find };
}
