// Records the events of a turn. Call each method just before making the change that it describes.
import { type BoardCell, DIRECTIONS } from '@void-gladiator/protocol';
import type { MutableBoard } from '../board/mutable-board.ts';
import { lookUpPieceName, toCellPosition, type CompiledLevel } from '../board/compiled-level.ts';
import type { BoardPiece } from '../board/board-piece.ts';
import { decodeRule } from '../grammar/rulebook.ts';
import { findRuleWords } from '../grammar/rule-words.ts';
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

const toEventPiece = (compiled: CompiledLevel, { id, isWord, name }: BoardPiece): EventPiece => ({
  id,
  kind: isWord ? 'word' : 'thing',
  name: lookUpPieceName(compiled, name),
});

function findRuleCells(board: MutableBoard): Map<number, BoardCell[]> {
  const cellsOf = (words: Set<BoardPiece>): BoardCell[] =>
    [...new Set([...words].map(({ cell }) => cell))]
      .sort((a, b) => a - b)
      .map((cell) => toCellPosition(board.compiled, cell));
  return new Map([...findRuleWords(board)].map(([code, words]) => [code, cellsOf(words)]));
}

export function createEventLog(board: MutableBoard): EventLog {
  const { compiled } = board;
  const events: ProofEvent[] = [];
  const describePiece = (piece: BoardPiece): EventPiece & { at: BoardCell } => ({
    ...toEventPiece(compiled, piece),
    at: toCellPosition(compiled, piece.cell),
  });
  let rules = findRuleCells(board);

  return {
    events,
    moved(piece, offset, how) {
      const { at: from, ...identity } = describePiece(piece);
      events.push({
        type: 'moved',
        ...identity,
        from,
        to: toCellPosition(compiled, piece.cell + offset),
        ...how,
      });
    },
    bumped(piece, by) {
      const direction = DIRECTIONS[piece.facing] ?? 'right';
      events.push({ type: 'bumped', ...describePiece(piece), direction, by });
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
      rules = findRuleCells(board);
      for (const [code, cells] of before) {
        if (rules.has(code)) continue;
        events.push({ type: 'rule_broken', rule: decodeRule(compiled.names, code), cells });
      }
      for (const [code, cells] of rules) {
        if (before.has(code)) continue;
        events.push({ type: 'rule_formed', rule: decodeRule(compiled.names, code), cells });
      }
    },
    won: (piece) => events.push({ type: 'won', ...describePiece(piece) }),
  };
}
