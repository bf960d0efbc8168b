// The solver. It plays the game's own turn code on one board, and reverts each turn after storing
// the resulting state's key.
import { revertChanges } from '../board/board-changes.ts';
import type { CompiledLevel } from '../board/compiled-level.ts';
import { createInitialProofState } from '../board/proof-state.ts';
import { encodeRule } from '../grammar/rule-codes.ts';
import type { Rulebook } from '../grammar/rulebook.ts';
import type { Level } from '../pack/pack-types.ts';
import { beginTurn, createTurnContext, runTurnPhases } from '../turn/turn-phases.ts';
import { TurnRefusal } from '../turn/turn-refusal.ts';
import { MOVES, type Move, type Rule } from '../words-and-moves.ts';
import { createBestFirstFrontier } from './best-first.ts';
import { createBreadthFirstFrontier } from './frontier.ts';
import { createStateKeyCodec } from './state-keys.ts';
import type { ProofSearch, SearchOptions, SearchResult } from './search-types.ts';
import {
  addState,
  createStateStore,
  hashKey,
  hasRoomForState,
  hasState,
  keyEndOffset,
  encodeParentAndMove,
  movesToState,
} from './state-store.ts';

const DEFAULT_STATE_LIMIT = 5_000_000;

function createRuleTest({ names }: CompiledLevel, rule: Rule): (rules: Rulebook) => boolean {
  const code = encodeRule(names, rule);
  return ({ ruleCodes }) => ruleCodes.includes(code);
}

function createRulesFilter(
  compiled: CompiledLevel,
  { forbid, keep }: SearchOptions,
): (rules: Rulebook) => boolean {
  const isForbidden = forbid ? createRuleTest(compiled, forbid) : () => false;
  const isKept = keep ? createRuleTest(compiled, keep) : () => true;
  return (rules) => isKept(rules) && !isForbidden(rules);
}

export function createSearch(level: Level, options: SearchOptions = {}): ProofSearch {
  const { fast = false, limit = DEFAULT_STATE_LIMIT } = options;
  const start = options.from ?? createInitialProofState(level);
  const { compiled } = start;
  const acceptsRules = createRulesFilter(compiled, options);
  const context = { ...createTurnContext(compiled), acceptsRules };
  const { board } = context;
  const keys = createStateKeyCodec(start);
  const store = createStateStore();
  const frontier = fast ? createBestFirstFrontier() : createBreadthFirstFrontier();
  let successors = 0;
  let mechanicFailure: string | undefined;
  let finalResult: SearchResult | null = null;

  const end = (result: SearchResult['result'], solution: Move[] | null = null): SearchResult => ({
    result,
    solution,
    states: store.count,
    mechanicFailure,
  });

  /** Stores the board's state if it is new. Returns `false` if there is no room for it. */
  function storeIfNew(origin: number): boolean {
    const length = keys.write(board);
    const hash = hashKey(keys.bytes, length);
    if (hasState(store, keys.bytes, length, hash)) return true;
    if (store.count >= limit || !hasRoomForState(store, length)) return false;
    frontier.add(addState(store, keys.bytes, length, hash, origin), board);
    return true;
  }

  function expand(state: number): SearchResult | null {
    beginTurn(
      context,
      keys.read(store.keys, keyEndOffset(store, state - 1), keyEndOffset(store, state)),
    );
    const { rules, mechanicStates } = board;
    for (const move of MOVES) {
      const outcome = runTurnPhases(context, move);
      successors++;
      if (outcome === 'won') return end('SOLVED', [...movesToState(store, state), move]);
      if (outcome instanceof TurnRefusal && outcome.reason === 'mechanic_failed')
        mechanicFailure ??= outcome.message;
      const hasChanged = board.changedPieces.length > 0 || board.mechanicStates !== mechanicStates;
      if (outcome === 'played' && hasChanged && !storeIfNew(encodeParentAndMove(state, move)))
        return end('LIMIT');
      revertChanges(board, rules, mechanicStates);
    }
    return null;
  }

  const mayStart = beginTurn(context, keys.read(store.keys, 0, 0)) && acceptsRules(board.rules);
  if (mayStart && !storeIfNew(0)) finalResult = end('LIMIT');

  function advance(states: number): SearchResult | null {
    for (let tried = 0; tried < states && finalResult === null; tried++) {
      const state = frontier.take();
      finalResult = state === null ? end('UNSOLVED') : expand(state);
    }
    return finalResult;
  }

  return {
    advance,
    advanceUntil(shouldStop) {
      do advance(1);
      while (finalResult === null && !shouldStop());
      return finalResult;
    },
    states: () => store.count,
    successors: () => successors,
  };
}
