// The last hint: the next move, or else how far to undo.
import {
  createInitialProofState,
  takeTurnWithoutEvents,
  type Level,
  type Move,
  type ProofState,
} from '@void-gladiator/proof-core';
import { HINT_REPLAY_LIMIT_MS, HINT_SEARCH_LIMIT_MS } from '../../search-limits.ts';
import type { RouteFinder } from './route-finder.ts';
import { withTimeLimit, type SlicedTask } from './sliced-task.ts';

export type MoveHint =
  | { type: 'move'; move: Move; movesLeft: number }
  /** `undoCount` leads to the last position known to win, and is `null` if none is known. */
  | { type: 'lost' | 'unknown'; undoCount: number | null };

/** Looking back searches from at most this many earlier positions, each for a short time. */
const MAX_LOOK_BACK_SEARCHES = 6;
const LOOK_BACK_LIMIT_MS = 330;

/** The position before each move, for as many of the moves as there is time for. */
function* listPositions(
  level: Level,
  moves: readonly Move[],
  nowMs: () => number,
): SlicedTask<ProofState[]> {
  const deadlineMs = nowMs() + HINT_REPLAY_LIMIT_MS;
  const positions: ProofState[] = [];
  let state = createInitialProofState(level);
  for (const move of moves) {
    positions.push(state);
    if (nowMs() >= deadlineMs) break;
    state = takeTurnWithoutEvents(state, move).state;
    yield;
  }
  return positions;
}

/** The index of the last position that is on a known route, or -1. */
function* findLastOnKnownRoute(
  finder: RouteFinder,
  positions: readonly ProofState[],
): SlicedTask<number> {
  for (const [index, position] of [...positions.entries()].reverse()) {
    if (yield* finder.findKnown(position)) return index;
    yield;
  }
  return -1;
}

/**
 * The index of the last position known to win, or -1. Every position before one that can be won can
 * be won too, so a binary search finds it.
 */
function* findLastWinnable(
  finder: RouteFinder,
  positions: readonly ProofState[],
  nowMs: () => number,
): SlicedTask<number> {
  const lookUp = findLastOnKnownRoute(finder, positions);
  let winnable = (yield* withTimeLimit(lookUp, HINT_REPLAY_LIMIT_MS, nowMs)) ?? -1;
  let unwinnable = positions.length;
  for (let searches = 0; searches < MAX_LOOK_BACK_SEARCHES; searches++) {
    const middle = Math.floor((winnable + unwinnable) / 2);
    const position = positions[middle];
    if (middle === winnable || position === undefined) break;
    const result = yield* finder.find(position, LOOK_BACK_LIMIT_MS);
    if (typeof result === 'string') unwinnable = middle;
    else winnable = middle;
  }
  return winnable;
}

/** `moves` lead from the level's start to `state`. */
export function* findMoveHint(
  level: Level,
  finder: RouteFinder,
  { state, moves }: { state: ProofState; moves: readonly Move[] },
  nowMs: () => number,
): SlicedTask<MoveHint> {
  const result = yield* finder.find(state, HINT_SEARCH_LIMIT_MS);
  if (typeof result !== 'string')
    return { type: 'move', move: result[0] ?? 'w', movesLeft: result.length };
  const positions = yield* listPositions(level, moves, nowMs);
  const winnable = yield* findLastWinnable(finder, positions, nowMs);
  return { type: result, undoCount: winnable < 0 ? null : moves.length - winnable };
}
