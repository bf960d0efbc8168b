// Turns the events of a turn into animations: effects on single cells, sliding pieces and
// highlighted rules.
import type { BoardCell, CellAnimation, RuleLine } from '@void-gladiator/protocol';
import { type PieceInfo, type ProofEvent, formatRule, type Rule } from '@void-gladiator/proof-core';
import { createRuleLine } from '../board/board-view.ts';
import { createTile, type CustomNouns } from '../board/tiles.ts';

const DESTROY_ANIMATIONS = {
  sink: 'splash',
  melt: 'burn',
  defeat: 'slay',
  unlock: 'crumble',
  effect: 'slay',
} as const;

/** `origins` is from `findMoveOrigins`. */
export function animationsForEvent(
  event: ProofEvent,
  origins: ReadonlyMap<number, BoardCell>,
  nouns: CustomNouns,
): CellAnimation[] {
  const lose = ({
    id,
    kind,
    name,
  }: Pick<PieceInfo, 'id' | 'kind' | 'name'>): CellAnimation['lost'] => ({
    tile: createTile({ kind, name }, nouns),
    from: origins.get(id),
  });
  switch (event.type) {
    case 'moved':
      return [];
    case 'bumped':
      return event.by === 'player'
        ? [{ ...event.at, kind: 'bump', direction: event.direction }]
        : [];
    case 'teleported':
      return [event.from, event.to].map((place) => ({ ...place, kind: 'change' }));
    case 'created':
      return [{ ...event.at, kind: 'change' }];
    case 'transformed':
      return [{ ...event.at, kind: 'change', lost: lose(event) }];
    case 'destroyed':
      return [{ ...event.at, kind: DESTROY_ANIMATIONS[event.cause], lost: lose(event) }];
    case 'crumbled':
      return [{ ...event.at, kind: 'crumble', lost: lose(event) }];
    case 'rule_formed':
      return event.cells.map((place) => ({ ...place, kind: 'rule' }));
    case 'rule_broken':
      return [];
    case 'gate_opened':
    case 'gate_shut':
      return [{ ...event.at, kind: 'gate' }];
    case 'won':
      return [{ ...event.at, kind: 'win' }];
  }
}

/** The cell that each moved piece was in at the start of the turn, by piece id. */
export const findMoveOrigins = (events: readonly ProofEvent[]): Map<number, BoardCell> =>
  new Map(
    events
      .flatMap((event) => (event.type === 'moved' ? [[event.id, event.from] as const] : []))
      .reverse(),
  );

/** The side panel's list of rules: the active ones, then those that the turn broke. */
export function createRuleLinesAfterTurn(
  rules: readonly Rule[],
  events: readonly ProofEvent[],
  nouns: CustomNouns,
): RuleLine[] {
  const rulesInEvents = (type: ProofEvent['type']): Map<string, Rule> =>
    new Map(
      events.flatMap((event) =>
        event.type === type && 'rule' in event
          ? [[formatRule(event.rule), event.rule] as const]
          : [],
      ),
    );
  const [formed, broken] = [rulesInEvents('rule_formed'), rulesInEvents('rule_broken')];
  for (const rule of rules) broken.delete(formatRule(rule));
  return [
    ...rules.map((rule) =>
      createRuleLine(rule, nouns, formed.has(formatRule(rule)) ? 'formed' : null),
    ),
    ...[...broken.values()].map((rule) => createRuleLine(rule, nouns, 'broken')),
  ];
}
