// The second hint: the next rule to form or break.
import {
  createInitialProofState,
  formatRule,
  listActiveRules,
  type Level,
  type Move,
  type ProofState,
  type Rule,
} from '@void-gladiator/proof-core';
import { HINT_REPLAY_LIMIT_MS, HINT_SEARCH_LIMIT_MS } from '../../search-limits.ts';
import type { RouteFinder } from './route-finder.ts';
import { createRuleChangeLister, type RuleChange } from './rule-changes.ts';
import { withTimeLimit, type SlicedTask } from './sliced-task.ts';

export type RuleHint =
  | RuleChange
  /** A starting rule that is still needed, and is gone. */
  | { type: 'restore'; rule: string }
  /** With `unknown`, the level has no claims and no solution was found. */
  | { type: 'none_needed' | 'all_done' | 'unknown' | 'out_of_time' };

/** `moves` lead from the level's start to `state`. */
export type RuleHintFinder = (position: {
  state: ProofState;
  moves: readonly Move[];
}) => SlicedTask<RuleHint>;

const countChange = (changes: readonly RuleChange[], { type, rule }: RuleChange): number =>
  changes.filter((each) => each.type === type && each.rule === rule).length;

const isInEffect = ({ type, rule }: RuleChange, state: ProofState): boolean =>
  listActiveRules(state).map(formatRule).includes(rule) === (type === 'form');

/** The claims that the starting board does not meet already. */
const listClaims = ({ mustForm, mustBreak }: Level, start: ProofState): RuleChange[] =>
  [
    ...mustForm.map((rule): RuleChange => ({ type: 'form', rule: formatRule(rule) })),
    ...mustBreak.map((rule): RuleChange => ({ type: 'break', rule: formatRule(rule) })),
  ].filter((claim) => !isInEffect(claim, start));

const listYouAndWinRules = (state: ProofState): Rule[] =>
  listActiveRules(state).filter(
    ({ object, isObjectNegated }) => !isObjectNegated && ['you', 'win'].includes(object),
  );

/** Asks for the first of `rules` that is gone from `state`, unless `plan` ends with it broken. */
function findRuleToRestore(
  rules: readonly Rule[],
  plan: readonly RuleChange[],
  state: ProofState,
): RuleHint | undefined {
  const rule = rules
    .map(formatRule)
    .filter((each) => plan.findLast((change) => change.rule === each)?.type !== 'break')
    .find((each) => !isInEffect({ type: 'form', rule: each }, state));
  return rule === undefined ? undefined : { type: 'restore', rule };
}

export function createRuleHintFinder(
  level: Level,
  finder: RouteFinder,
  nowMs: () => number,
): RuleHintFinder {
  const start = createInitialProofState(level);
  const claims = listClaims(level, start);
  const startingRules = listYouAndWinRules(start);
  const listSolutionChanges = createRuleChangeLister(start);
  const listPlayerChanges = createRuleChangeLister(start);

  /** A level with claims has an answer without a solution, so none is searched for. */
  function* findSolution(): SlicedTask<readonly Move[] | null> {
    if (claims.length > 0)
      return yield* withTimeLimit(finder.findKnown(start), HINT_SEARCH_LIMIT_MS, nowMs);
    const route = yield* finder.find(start, HINT_SEARCH_LIMIT_MS);
    return typeof route === 'string' ? null : route;
  }

  function* followClaims(state: ProofState, moves: readonly Move[]): SlicedTask<RuleHint> {
    if (claims.length === 0) return { type: 'unknown' };
    const made = yield* listPlayerChanges(moves);
    // Without a solution, a starting rule is known to be needed only if no other has its property.
    const properties = listYouAndWinRules(state).map(({ object }) => object);
    const needed = startingRules.filter(({ object }) => !properties.includes(object));
    return (
      claims.find((claim) => countChange(made, claim) === 0) ??
      findRuleToRestore(needed, claims, state) ?? { type: 'all_done' }
    );
  }

  function* followSolution(
    solution: readonly Move[],
    state: ProofState,
    moves: readonly Move[],
  ): SlicedTask<RuleHint> {
    const plan = yield* listSolutionChanges(solution);
    for (const [index, change] of plan.entries()) {
      yield;
      if (claims.length > 0 && countChange(claims, change) === 0) continue;
      // A change that the solution never takes back must still be in effect.
      const isLasting = plan.findLastIndex(({ rule }) => rule === change.rule) === index;
      const isDone = isLasting
        ? isInEffect(change, state)
        : countChange(yield* listPlayerChanges(moves), change) >
          countChange(plan.slice(0, index), change);
      if (!isDone) return change;
    }
    return (
      findRuleToRestore(startingRules, plan, state) ?? {
        type: plan.length === 0 ? 'none_needed' : 'all_done',
      }
    );
  }

  return function* ({ state, moves }) {
    const solution = yield* findSolution();
    const task = solution ? followSolution(solution, state, moves) : followClaims(state, moves);
    return (yield* withTimeLimit(task, HINT_REPLAY_LIMIT_MS, nowMs)) ?? { type: 'out_of_time' };
  };
}
