// Lists the rules that a run of moves forms and breaks.
import { formatRule, takeTurn, type Move, type ProofState } from '@void-gladiator/proof-core';
import type { SlicedTask } from './sliced-task.ts';

/** `rule` is from `formatRule`. */
export interface RuleChange {
  type: 'form' | 'break';
  rule: string;
}

export type RuleChangeLister = (moves: readonly Move[]) => SlicedTask<readonly RuleChange[]>;

/**
 * In each turn the rules formed come first: one that breaks then is usually a side effect. A call
 * goes on from the last one, finished or not, if its moves begin with those already played.
 */
export function createRuleChangeLister(start: ProofState): RuleChangeLister {
  let state = start;
  let played: Move[] = [];
  let changes: RuleChange[] = [];

  return function* (moves) {
    if (played.some((move, index) => move !== moves[index]))
      [state, played, changes] = [start, [], []];
    for (const move of moves.slice(played.length)) {
      const turn = takeTurn(state, move);
      for (const type of ['form', 'break'] as const) {
        const eventType = type === 'form' ? 'rule_formed' : 'rule_broken';
        for (const event of turn.events)
          if (event.type === eventType) changes.push({ type, rule: formatRule(event.rule) });
      }
      state = turn.state;
      played.push(move);
      yield;
    }
    return changes;
  };
}
