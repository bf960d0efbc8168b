// Finds the rules that the sentences make and the words behind them, for a screen to show.
import { piecesAt, type MutableBoard } from '../board/mutable-board.ts';
import type { BoardPiece } from '../board/board-piece.ts';
import { findSentences, type Sentence, type SentenceSide } from './parse-sentences.ts';
import type { Rulebook } from './rulebook.ts';
import { AND, HAS, IS, NOT } from './vocabulary.ts';

/** The sentences, in the reading order of each one's verb. */
export const listSentences = (board: MutableBoard): Sentence[] =>
  (findSentences(board) ?? []).sort((a, b) => a.verbCell - b.verbCell || a.verbBits - b.verbBits);

const listTerms = ({ terms, termCells }: SentenceSide): { bits: number; cell: number }[] =>
  terms
    .map((bits, index) => ({ bits, cell: termCells[index] ?? 0 }))
    .sort((a, b) => a.cell - b.cell || a.bits - b.bits);

/** Visits each rule of a sentence, in reading order, with the cells of its subject and object. */
function forEachRule(
  { subjects, verbBits, objects }: Sentence,
  visit: (code: number, subjectCell: number, objectCell: number) => void,
): void {
  const objectTerms = listTerms(objects);
  for (const subject of listTerms(subjects)) {
    for (const object of objectTerms)
      visit(subject.bits | verbBits | object.bits, subject.cell, object.cell);
  }
}

/** The codes of the rules that the sentences make, in reading order. */
export function listRuleCodes(
  sentences: readonly Sentence[],
  { ruleCodes }: Rulebook,
): { holding: Set<number>; cancelled: Set<number> } {
  const holds = new Set(ruleCodes);
  const [holding, cancelled] = [new Set<number>(), new Set<number>()];
  for (const sentence of sentences)
    forEachRule(sentence, (code) => (holds.has(code) ? holding : cancelled).add(code));
  return { holding, cancelled };
}

const findCellsWith = ({ subjects, objects }: Sentence, part: number): Set<number> =>
  new Set(
    [...subjects.cells, ...objects.cells].flatMap(({ cell, parts }) =>
      (parts & part) === 0 ? [] : [cell],
    ),
  );

/** For each of these rule codes, the cells of its words in every sentence that makes it. */
export function findRuleCells(
  sentences: readonly Sentence[],
  codes: readonly number[],
): Map<number, Set<number>> {
  const cellsByRule = new Map(codes.map((code) => [code, new Set<number>()]));
  if (codes.length === 0) return cellsByRule;
  for (const sentence of sentences) {
    const { verbCell, offset } = sentence;
    const [andCells, notCells] = [findCellsWith(sentence, AND), findCellsWith(sentence, NOT)];
    forEachRule(sentence, (code, subjectCell, objectCell) => {
      const cells = cellsByRule.get(code);
      if (cells === undefined) return;
      cells.add(subjectCell).add(verbCell).add(objectCell);
      for (const cell of andCells) if (cell > subjectCell && cell < objectCell) cells.add(cell);
      for (const termCell of [subjectCell, objectCell]) {
        for (let cell = termCell - offset; notCells.has(cell); cell -= offset) cells.add(cell);
      }
    });
  }
  return cellsByRule;
}

/** Every word that is part of a sentence. */
export function findWordsInRules(board: MutableBoard): Set<BoardPiece> {
  const partsByCell = new Map<number, number>();
  const use = (cell: number, parts: number): unknown =>
    partsByCell.set(cell, (partsByCell.get(cell) ?? 0) | parts);
  for (const { verbCell, verbBits, subjects, objects } of findSentences(board) ?? []) {
    use(verbCell, verbBits === 0 ? IS : HAS);
    for (const { cell, parts } of [...subjects.cells, ...objects.cells]) use(cell, parts);
  }
  const { partsOfSpeech } = board.compiled;
  return new Set(
    [...partsByCell].flatMap(([cell, parts]) =>
      piecesAt(board, cell).filter(
        ({ isWord, name }) => isWord && ((partsOfSpeech[name] ?? 0) & parts) !== 0,
      ),
    ),
  );
}
