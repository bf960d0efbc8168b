// The side panel's list of rules.
import {
  formatRule,
  listCancelledRules,
  listRuleWords,
  type PieceInfo,
  type ProofEvent,
  type ProofState,
  type Rule,
} from '@void-gladiator/proof-core';
import type { RuleLine } from '@void-gladiator/protocol';
import { colorOfWord, type CustomWords } from './tiles.ts';

const findRulesIn = (events: readonly ProofEvent[], type: ProofEvent['type']): Map<string, Rule> =>
  new Map(
    events.flatMap((event) =>
      event.type === type && 'rule' in event ? [[formatRule(event.rule), event.rule] as const] : [],
    ),
  );

/**
 * The rules that hold, then those that a NOT cancels, then any others that `events` broke. A
 * cancelled rule counts as broken only in the turn that cancels it.
 */
export function listRuleLines(
  state: ProofState,
  { pieces, rules: active }: { pieces: readonly PieceInfo[]; rules: readonly Rule[] },
  events: readonly ProofEvent[],
  custom: CustomWords,
): RuleLine[] {
  const formed = findRulesIn(events, 'rule_formed');
  const broken = findRulesIn(events, 'rule_broken');
  // Reading a crowded board's sentences again is slow, and without a NOT it finds nothing.
  const cancelled = pieces.some(({ name }) => name === 'not') ? listCancelledRules(state) : [];
  const listed = new Set([...active, ...cancelled].map(formatRule));
  const gone = [...broken].flatMap(([text, rule]) => (listed.has(text) ? [] : [rule]));
  const lineOf = (rule: Rule, change: RuleLine['change'], isCancelled = false): RuleLine => ({
    words: listRuleWords(rule).map((name) => ({
      text: name.toUpperCase(),
      color: colorOfWord(name, custom),
    })),
    change,
    isCancelled,
  });
  return [
    ...active.map((rule) => lineOf(rule, formed.has(formatRule(rule)) ? 'formed' : null)),
    ...cancelled.map((rule) => lineOf(rule, broken.has(formatRule(rule)) ? 'broken' : null, true)),
    ...gone.map((rule) => lineOf(rule, 'broken')),
  ];
}
