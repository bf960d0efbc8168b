// Records the events of a turn. An event describes a piece as it is when the method is called.
import type { BoardCell } from '@void-gladiator/protocol';
import type { MutableBoard } from '../board/mutable-board.ts';
import { lookUpPieceName, toCellPosition } from '../board/compiled-level.ts';
import type { BoardPiece } from '../board/board-piece.ts';
import { toDirection } from '../board/facing.ts';
import type { Sentence } from '../grammar/parse-sentences.ts';
import { decodeRule } from '../grammar/rule-codes.ts';
import { findRuleCells, listRuleCodes, listSentences } from '../grammar/rule-words.ts';
import type { EventPiece, MoveSource, PieceHappening, ProofEvent } from './events.ts';

export interface EventLog {
  events: ProofEvent[];
  moved(piece: BoardPiece, offset: number, how: { by: MoveSource; pushed: boolean }): void;
  bumped(piece: BoardPiece, by: MoveSource): void;
  teleported(piece: BoardPiece, cell: number): void;
  transformed(before: BoardPiece, results: readonly BoardPiece[]): void;
  /** Records the rules that were formed or broken. Call it after the rules have been updated. */
  parsed(): void;
  /** Records something that happened to a piece where it stands. */
  add(piece: BoardPiece, happening: PieceHappening): void;
}

interface BoardRules {
  sentences: readonly Sentence[];
  /** The rules that hold, in reading order. */
  codes: ReadonlySet<number>;
}

function readRules(board: MutableBoard): BoardRules {
  const sentences = listSentences(board);
  return { sentences, codes: listRuleCodes(sentences, board.rules).holding };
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
      const direction = toDirection(piece.facing);
      events.push({ type: 'bumped', id, kind, name, at, direction, by });
    },
    teleported(piece, cell) {
      const { id, kind, name, at } = describePiece(piece);
      const to = toCellPosition(compiled, cell);
      events.push({ type: 'teleported', id, kind, name, from: at, to });
    },
    transformed(before, results) {
      const into = results.map(({ id, name }) => ({ id, name: lookUpPieceName(compiled, name) }));
      events.push({ type: 'transformed', ...describePiece(before), into });
    },
    parsed() {
      const before = rules;
      rules = readRules(board);
      addRuleEvents('rule_broken', before, rules);
      addRuleEvents('rule_formed', rules, before);
    },
    add: (piece, happening) => events.push({ ...happening, ...describePiece(piece) }),
  };
}
