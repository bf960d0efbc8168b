// The second hint: the next rule to form or break.
import {
  createInitialProofState,
  formatRule,
  listActiveRules,
  takeTurn,
  type Level,
  type Move,
  type ProofState,
} from '@void-gladiator/proof-core';
import { HINT_SEARCH_LIMIT_MS } from '../../search-limits.ts';
import type { RouteFinder } from './route-finder.ts';
import type { SlicedTask } from './sliced-task.ts';

/** `rule` is from `formatRule`. */
interface RuleChange {
  type: 'form' | 'break';
  rule: string;
}

/** With `unknown`, the level has no claims and no solution was found. */
export type RuleHint = RuleChange | { type: 'none_needed' | 'all_done' | 'unknown' };

const isSameChange = (a: RuleChange, b: RuleChange): boolean =>
  a.type === b.type && a.rule === b.rule;

const countChange = (changes: readonly RuleChange[], change: RuleChange): number =>
  changes.filter((each) => isSameChange(each, change)).length;

const isInEffect = ({ type, rule }: RuleChange, state: ProofState): boolean =>
  listActiveRules(state).map(formatRule).includes(rule) === (type === 'form');

/** In each turn the rules formed come first: one that breaks then is usually a side effect. */
function* listChanges(start: ProofState, moves: readonly Move[]): SlicedTask<RuleChange[]> {
  const changes: RuleChange[] = [];
  let state = start;
  for (const move of moves) {
    const turn = takeTurn(state, move);
    for (const type of ['form', 'break'] as const) {
      const eventType = type === 'form' ? 'rule_formed' : 'rule_broken';
      for (const event of turn.events)
        if (event.type === eventType) changes.push({ type, rule: formatRule(event.rule) });
    }
    state = turn.state;
    yield;
  }
  return changes;
}

/** The claims that the starting board does not meet already. */
const listClaims = ({ mustForm, mustBreak }: Level, start: ProofState): RuleChange[] =>
  [
    ...mustForm.map((rule): RuleChange => ({ type: 'form', rule: formatRule(rule) })),
    ...mustBreak.map((rule): RuleChange => ({ type: 'break', rule: formatRule(rule) })),
  ].filter((claim) => !isInEffect(claim, start));

/** The changes that a solution makes, or `null` if no solution is known. */
function* listSolutionChanges(
  finder: RouteFinder,
  start: ProofState,
  maySearch: boolean,
): SlicedTask<RuleChange[] | null> {
  const route = yield* maySearch
    ? finder.find(start, HINT_SEARCH_LIMIT_MS)
    : finder.findKnown(start);
  return route === null || typeof route === 'string' ? null : yield* listChanges(start, route);
}

/** `moves` lead from the level's start to `state`. */
export function* findRuleHint(
  level: Level,
  finder: RouteFinder,
  { state, moves }: { state: ProofState; moves: readonly Move[] },
): SlicedTask<RuleHint> {
  const start = createInitialProofState(level);
  const claims = listClaims(level, start);
  const solution = yield* listSolutionChanges(finder, start, claims.length === 0);
  const made = yield* listChanges(start, moves);
  if (solution === null) {
    if (claims.length === 0) return { type: 'unknown' };
    return claims.find((claim) => countChange(made, claim) === 0) ?? { type: 'all_done' };
  }
  if (solution.length === 0) return { type: 'none_needed' };

  for (const [index, change] of solution.entries()) {
    yield;
    if (claims.length > 0 && countChange(claims, change) === 0) continue;
    // A change that the solution never takes back must still be in effect.
    const isLasting = solution.findLastIndex(({ rule }) => rule === change.rule) === index;
    const isDone = isLasting
      ? isInEffect(change, state)
      : countChange(made, change) > countChange(solution.slice(0, index), change);
    if (!isDone) return change;
  }
  return { type: 'all_done' };
}
