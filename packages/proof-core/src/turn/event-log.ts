// Records the events of a turn. Call each method just before making the change that it describes.
import { type BoardCell, DIRECTIONS } from '@void-gladiator/protocol';
import type { MutableBoard } from '../board/mutable-board.ts';
import { lookUpPieceName, toCellPosition } from '../board/compiled-level.ts';
import type { BoardPiece } from '../board/board-piece.ts';
import { decodeRule } from '../grammar/rulebook.ts';
import {
  findRuleCells,
  listPlacedSentences,
  listRuleCodes,
  type PlacedSentence,
} from '../grammar/rule-words.ts';
import type { DestroyCause, EventPiece, MoveSource, ProofEvent } from './events.ts';

export interface EventLog {
  events: ProofEvent[];
  moved(piece: BoardPiece, offset: number, how: { by: MoveSource; pushed: boolean }): void;
  bumped(piece: BoardPiece, by: MoveSource): void;
  transformed(piece: BoardPiece, results: readonly BoardPiece[], nouns: readonly number[]): void;
  destroyed(piece: BoardPiece, cause: DestroyCause): void;
  crumbled(piece: BoardPiece, into: string | null): void;
  /** Records the rules that were formed or broken. Call it after the rules have been updated. */
  parsed(): void;
  won(piece: BoardPiece): void;
}

interface BoardRules {
  sentences: readonly PlacedSentence[];
  codes: ReadonlySet<number>;
}

function readRules(board: MutableBoard): BoardRules {
  const sentences = listPlacedSentences(board);
  return { sentences, codes: listRuleCodes(sentences) };
}

export function createEventLog(board: MutableBoard): EventLog {
  const { compiled } = board;
  const events: ProofEvent[] = [];
  const describePiece = (piece: BoardPiece): EventPiece & { at: BoardCell } => ({
    id: piece.id,
    kind: piece.isWord ? 'word' : 'thing',
    name: lookUpPieceName(compiled, piece.name),
    at: toCellPosition(compiled, piece.cell),
  });
  let rules = readRules(board);

  /** Records each rule that `making` has and `lacking` does not. */
  function addRuleEvents(
    type: 'rule_formed' | 'rule_broken',
    making: BoardRules,
    lacking: BoardRules,
  ): void {
    const changed = [...making.codes].filter((code) => !lacking.codes.has(code));
    for (const [code, indexes] of findRuleCells(making.sentences, changed)) {
      const cells = [...indexes].sort((a, b) => a - b).map((at) => toCellPosition(compiled, at));
      events.push({ type, rule: decodeRule(compiled.names, code), cells });
    }
  }

  return {
    events,
    moved(piece, offset, { by, pushed }) {
      const { id, kind, name, at } = describePiece(piece);
      const to = toCellPosition(compiled, piece.cell + offset);
      events.push({ type: 'moved', id, kind, name, from: at, to, by, pushed });
    },
    bumped(piece, by) {
      const { id, kind, name, at } = describePiece(piece);
      const direction = DIRECTIONS[piece.facing] ?? 'right';
      events.push({ type: 'bumped', id, kind, name, at, direction, by });
    },
    transformed(piece, results, nouns) {
      const into = results.map(({ id }, i) => ({
        id,
        name: lookUpPieceName(compiled, nouns[i] ?? piece.name),
      }));
      events.push({ type: 'transformed', ...describePiece(piece), into });
    },
    destroyed: (piece, cause) => events.push({ type: 'destroyed', ...describePiece(piece), cause }),
    crumbled: (piece, into) => events.push({ type: 'crumbled', ...describePiece(piece), into }),
    parsed() {
      const before = rules;
      rules = readRules(board);
      addRuleEvents('rule_broken', before, rules);
      addRuleEvents('rule_formed', rules, before);
    },
    won: (piece) => events.push({ type: 'won', ...describePiece(piece) }),
  };
}
