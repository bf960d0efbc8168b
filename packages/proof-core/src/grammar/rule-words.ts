// Finds the rules that the sentences make and the words behind them, for a screen to show.
import type { MutableBoard } from '../board/mutable-board.ts';
import type { BoardPiece } from '../board/board-piece.ts';
import { encodeRule } from './rulebook.ts';
import { findSentences } from './parse-sentences.ts';

type PlacedWord = Pick<BoardPiece, 'name' | 'cell'>;

/** A sentence as it stood when it was read. Its words may have moved since. */
export interface PlacedSentence {
  verbCell: number;
  subjects: readonly PlacedWord[];
  objects: readonly PlacedWord[];
  conjunctionCells: readonly number[];
}

const compareReadingOrder = (a: PlacedWord, b: PlacedWord): number =>
  a.cell - b.cell || a.name - b.name;

const placeWords = (words: readonly BoardPiece[]): PlacedWord[] =>
  words.map(({ name, cell }) => ({ name, cell })).sort(compareReadingOrder);

/** The sentences, in the reading order of each one's `IS`. */
export const listPlacedSentences = (board: MutableBoard): PlacedSentence[] =>
  (findSentences(board) ?? [])
    .map(({ verb, subjects, objects, conjunctions }) => ({
      verbCell: verb.cell,
      subjects: placeWords(subjects),
      objects: placeWords(objects),
      conjunctionCells: conjunctions.map(({ cell }) => cell),
    }))
    .sort((a, b) => a.verbCell - b.verbCell);

/** The encoded rules that the sentences make, in reading order. */
export function listRuleCodes(sentences: readonly PlacedSentence[]): Set<number> {
  const codes = new Set<number>();
  for (const { subjects, objects } of sentences) {
    for (const subject of subjects) {
      for (const object of objects) codes.add(encodeRule(subject.name, object.name));
    }
  }
  return codes;
}

/** For each of these encoded rules, the cells of its words in every sentence that makes it. */
export function findRuleCells(
  sentences: readonly PlacedSentence[],
  codes: readonly number[],
): Map<number, Set<number>> {
  const cellsByRule = new Map(codes.map((code) => [code, new Set<number>()]));
  if (codes.length === 0) return cellsByRule;
  for (const { verbCell, subjects, objects, conjunctionCells } of sentences) {
    for (const subject of subjects) {
      for (const object of objects) {
        const cells = cellsByRule.get(encodeRule(subject.name, object.name));
        if (cells === undefined) continue;
        cells.add(subject.cell).add(verbCell).add(object.cell);
        for (const cell of conjunctionCells) {
          if (cell > subject.cell && cell < object.cell) cells.add(cell);
        }
      }
    }
  }
  return cellsByRule;
}

/** Every word that is part of a sentence. */
export function findWordsInRules(board: MutableBoard): Set<BoardPiece> {
  const words = new Set<BoardPiece>();
  for (const { verb, subjects, objects, conjunctions } of findSentences(board) ?? []) {
    for (const word of [verb, ...subjects, ...objects, ...conjunctions]) words.add(word);
  }
  return words;
}
