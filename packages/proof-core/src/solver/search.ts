// The solver. It plays the game's own turn on one board, and takes each back after keying it.
import { rewind } from '../board/board.ts';
import { createStage, type Stage } from '../board/stage.ts';
import { ruleCode, type Rulebook } from '../grammar/rulebook.ts';
import type { Level } from '../pack/pack.ts';
import { beginTurn, createTable, playTurn } from '../turn/turn.ts';
import { MOVES, type Move, type Rule } from '../words.ts';
import { createBestFirst } from './best-first.ts';
import { createBreadthFirst } from './frontier.ts';
import { createKeys } from './keys.ts';
import type { Search, SearchOptions, SearchResult } from './search-types.ts';
import {
  addState,
  createStateStore,
  hashKey,
  hasRoom,
  isKnown,
  keyEnd,
  originOf,
  pathTo,
} from './state-store.ts';

const DEFAULT_STATE_LIMIT = 5_000_000;

function holds({ names }: Stage, { subject, object }: Rule): (rules: Rulebook) => boolean {
  // A name that the level lacks gives a negative code, which no rule has.
  const code = ruleCode(names.indexOf(subject), names.indexOf(object));
  return ({ said }) => said.includes(code);
}

function testOfRules(stage: Stage, { forbid, keep }: SearchOptions): (rules: Rulebook) => boolean {
  const isForbidden = forbid ? holds(stage, forbid) : () => false;
  const isKept = keep ? holds(stage, keep) : () => true;
  return (rules) => isKept(rules) && !isForbidden(rules);
}

export function createSearch(level: Level, options: SearchOptions = {}): Search {
  const { fast = false, limit = DEFAULT_STATE_LIMIT } = options;
  const stage = createStage(level);
  const allows = testOfRules(stage, options);
  const table = { ...createTable(stage), allows };
  const { board } = table;
  const keys = createKeys(stage);
  const store = createStateStore();
  const frontier = fast ? createBestFirst() : createBreadthFirst();
  let successors = 0;
  let answer: SearchResult | null = null;

  const end = (result: SearchResult['result'], solution: Move[] | null = null): SearchResult => ({
    result,
    solution,
    states: store.count,
  });

  /** Keeps the board's state if it is new. Gives `false` if there is no room for it. */
  function discover(origin: number): boolean {
    const length = keys.write(board);
    const hash = hashKey(keys.bytes, length);
    if (isKnown(store, keys.bytes, length, hash)) return true;
    if (store.count >= limit || !hasRoom(store, length)) return false;
    frontier.add(addState(store, keys.bytes, length, hash, origin), board);
    return true;
  }

  function expand(state: number): SearchResult | null {
    beginTurn(table, keys.read(store.keys, keyEnd(store, state - 1), keyEnd(store, state)));
    const { rules } = board;
    for (const move of MOVES) {
      const outcome = playTurn(table, move);
      successors++;
      if (outcome === 'won') return end('SOLVED', [...pathTo(store, state), move]);
      const isElsewhere = outcome === 'played' && board.changed.length > 0;
      if (isElsewhere && !discover(originOf(state, move))) return end('LIMIT');
      rewind(board, rules);
    }
    return null;
  }

  const mayStart = beginTurn(table, keys.read(store.keys, 0, 0)) && allows(board.rules);
  if (mayStart && !discover(0)) answer = end('LIMIT');

  function advance(states: number): SearchResult | null {
    for (let tried = 0; tried < states && answer === null; tried++) {
      const state = frontier.take();
      answer = state === null ? end('UNSOLVED') : expand(state);
    }
    return answer;
  }

  return {
    advance,
    advanceUntil(isDue) {
      do advance(1);
      while (answer === null && !isDue());
      return answer;
    },
    states: () => store.count,
    successors: () => successors,
  };
}
