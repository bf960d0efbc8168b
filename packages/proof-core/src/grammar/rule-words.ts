// Finds the words that form each rule, so that a screen can highlight them.
import type { MutableBoard } from '../board/mutable-board.ts';
import type { BoardPiece } from '../board/board-piece.ts';
import { encodeRule } from './rulebook.ts';
import { findSentences } from './parse-sentences.ts';

/** Maps each encoded rule to the words of every sentence that forms it. */
export type WordsByRule = Map<number, Set<BoardPiece>>;

const compareReadingOrder = (a: BoardPiece, b: BoardPiece): number =>
  a.cell - b.cell || a.name - b.name;

/** The rules are in the reading order of each sentence's `IS`. */
export function findRuleWords(board: MutableBoard): WordsByRule {
  const rules: WordsByRule = new Map();
  const sentences = (findSentences(board) ?? []).sort((a, b) =>
    compareReadingOrder(a.verb, b.verb),
  );
  for (const { verb, subjects, objects, conjunctions } of sentences) {
    objects.sort(compareReadingOrder);
    for (const subject of subjects.sort(compareReadingOrder)) {
      for (const object of objects) {
        const code = encodeRule(subject.name, object.name);
        const words = rules.get(code) ?? new Set();
        const between = conjunctions.filter(
          ({ cell }) => cell > subject.cell && cell < object.cell,
        );
        for (const word of [subject, verb, ...between, object]) words.add(word);
        rules.set(code, words);
      }
    }
  }
  return rules;
}
