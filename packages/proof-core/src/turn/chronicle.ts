// Turns what the phases do into events. Each is told just before the change that it describes.
import { DIRECTIONS } from '@void-gladiator/protocol';
import type { Board } from '../board/board.ts';
import { nameOf, placeOf, type Stage } from '../board/stage.ts';
import type { Token } from '../board/token.ts';
import { ruleIn } from '../grammar/rulebook.ts';
import { spokenRules } from '../grammar/spoken-rules.ts';
import type { Place } from '../pack/pack.ts';
import type { Cause, EventPiece, Mover, ProofEvent } from './events.ts';

export interface Chronicle {
  events: ProofEvent[];
  moved(token: Token, offset: number, how: { by: Mover; pushed: boolean }): void;
  bumped(token: Token, by: Mover): void;
  transformed(token: Token, results: readonly Token[], nouns: readonly number[]): void;
  destroyed(token: Token, cause: Cause): void;
  crumbled(token: Token, into: string | null): void;
  /** Told after the rules have been read. */
  parsed(): void;
  won(token: Token): void;
}

const eventPiece = (stage: Stage, { id, isWord, name }: Token): EventPiece => ({
  id,
  kind: isWord ? 'word' : 'thing',
  name: nameOf(stage, name),
});

function placesOfRules(board: Board): Map<number, Place[]> {
  const placesOf = (words: Set<Token>): Place[] =>
    [...new Set([...words].map(({ cell }) => cell))]
      .sort((a, b) => a - b)
      .map((cell) => placeOf(board.stage, cell));
  return new Map([...spokenRules(board)].map(([code, words]) => [code, placesOf(words)]));
}

export function createChronicle(board: Board): Chronicle {
  const { stage } = board;
  const events: ProofEvent[] = [];
  const about = (token: Token): EventPiece & { at: Place } => ({
    ...eventPiece(stage, token),
    at: placeOf(stage, token.cell),
  });
  let rules = placesOfRules(board);

  return {
    events,
    moved(token, offset, how) {
      const { at: from, ...piece } = about(token);
      events.push({
        type: 'moved',
        ...piece,
        from,
        to: placeOf(stage, token.cell + offset),
        ...how,
      });
    },
    bumped(token, by) {
      const direction = DIRECTIONS[token.facing] ?? 'right';
      events.push({ type: 'bumped', ...about(token), direction, by });
    },
    transformed(token, results, nouns) {
      const into = results.map(({ id }, i) => ({
        id,
        name: nameOf(stage, nouns[i] ?? token.name),
      }));
      events.push({ type: 'transformed', ...about(token), into });
    },
    destroyed: (token, cause) => events.push({ type: 'destroyed', ...about(token), cause }),
    crumbled: (token, into) => events.push({ type: 'crumbled', ...about(token), into }),
    parsed() {
      const before = rules;
      rules = placesOfRules(board);
      for (const [code, places] of before) {
        if (rules.has(code)) continue;
        events.push({ type: 'rule_broken', rule: ruleIn(stage.names, code), places });
      }
      for (const [code, places] of rules) {
        if (before.has(code)) continue;
        events.push({ type: 'rule_formed', rule: ruleIn(stage.names, code), places });
      }
    },
    won: (token) => events.push({ type: 'won', ...about(token) }),
  };
}
