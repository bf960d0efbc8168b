// What a turn's events leave on the screen.
import type { BoardCell, BoardFlash, RuleLine } from '@void-gladiator/protocol';
import { type ProofEvent, formatRule, type Rule } from '@void-gladiator/proof-core';
import { ruleLineOf } from '../board-view.ts';
import type { Nouns } from '../tiles.ts';

const DEATHS = { sink: 'splash', melt: 'burn', defeat: 'slay' } as const;

export function flashesOf(event: ProofEvent): BoardFlash[] {
  switch (event.type) {
    case 'moved':
      return [];
    case 'bumped':
      return event.by === 'player' ? [{ ...event.at, kind: 'bump' }] : [];
    case 'transformed':
      return [{ ...event.at, kind: 'change' }];
    case 'destroyed':
      return [{ ...event.at, kind: DEATHS[event.cause] }];
    case 'crumbled':
      return [{ ...event.at, kind: 'crumble' }];
    case 'rule_formed':
      return event.places.map((place) => ({ ...place, kind: 'rule' }));
    case 'rule_broken':
      return [];
    case 'gate_opened':
    case 'gate_shut':
      return [{ ...event.at, kind: 'gate' }];
    case 'won':
      return [{ ...event.at, kind: 'win' }];
  }
}

/** Where each piece that moved stood as the turn began, by its id. */
export const originsOf = (events: readonly ProofEvent[]): Map<number, BoardCell> =>
  new Map(
    events
      .flatMap((event) => (event.type === 'moved' ? [[event.id, event.from] as const] : []))
      .reverse(),
  );

/** The rules that hold, and after them those that the turn broke. */
export function ruleLinesOf(
  rules: readonly Rule[],
  events: readonly ProofEvent[],
  nouns: Nouns,
): RuleLine[] {
  const rulesThat = (type: ProofEvent['type']): Map<string, Rule> =>
    new Map(
      events.flatMap((event) =>
        event.type === type && 'rule' in event
          ? [[formatRule(event.rule), event.rule] as const]
          : [],
      ),
    );
  const [formed, broken] = [rulesThat('rule_formed'), rulesThat('rule_broken')];
  for (const rule of rules) broken.delete(formatRule(rule));
  return [
    ...rules.map((rule) => ruleLineOf(rule, nouns, formed.has(formatRule(rule)) ? 'formed' : null)),
    ...[...broken.values()].map((rule) => ruleLineOf(rule, nouns, 'broken')),
  ];
}
