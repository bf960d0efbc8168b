// Finds the sentences on a board, and keeps the board's rules up to date. A sentence makes a rule
// of every subject with every object.
import { topPieceAt, type MutableBoard } from '../board/mutable-board.ts';
import { objectBits, subjectBits, VERB_IS_HAS } from './rule-codes.ts';
import { NEGATED, PLAIN, readSentenceCells, type SentenceCell } from './sentence-cells.ts';
import { HAS, NOUN, PROPERTY, VERB } from './vocabulary.ts';

/** The maximum number of ways to read a board's sentences. Only stacked words can exceed it. */
export const MAX_SENTENCE_READINGS = 4096;

export interface SentenceSide {
  cells: readonly SentenceCell[];
  /** The nouns and properties, each as its half of a rule's code. */
  terms: number[];
  /** The cell of each of `terms`. */
  termCells: number[];
  /** The number of ways to pick, from each cell, one word that the sentence uses. */
  readings: number;
}

export interface Sentence {
  verbCell: number;
  /** `VERB_IS_HAS`, or 0 for IS. */
  verbBits: number;
  /** What the next cell in reading order adds to a cell index. */
  offset: number;
  subjects: SentenceSide;
  objects: SentenceSide;
}

function readSide(
  board: MutableBoard,
  cells: readonly SentenceCell[],
  encodeTerm: (name: number, isNegated: boolean) => number,
): SentenceSide {
  const side: SentenceSide = { cells, terms: [], termCells: [], readings: 1 };
  for (const { cell, parts, signs } of cells) {
    let words = 0;
    for (let piece = topPieceAt(board, cell); piece !== null; piece = piece.below) {
      const part = piece.isWord ? (board.compiled.partsOfSpeech[piece.name] ?? 0) & parts : 0;
      if (part !== 0) words++;
      if ((part & (NOUN | PROPERTY)) === 0) continue;
      for (let sign = PLAIN; sign <= NEGATED; sign++) {
        if ((signs & sign) === 0) continue;
        side.terms.push(encodeTerm(piece.name, sign === NEGATED));
        side.termCells.push(cell);
      }
    }
    side.readings *= words;
  }
  return side;
}

/** Adds the sentence at a verb, if there is one, and returns its number of readings. */
function addSentence(
  board: MutableBoard,
  verb: number,
  verbCell: number,
  offset: number,
  sentences: Sentence[],
): number {
  const cells = readSentenceCells(board.wordGrid, verb, verbCell, offset);
  if (cells === null) return 0;
  const subjects = readSide(board, cells.subjects, subjectBits);
  const objects = readSide(board, cells.objects, objectBits);
  sentences.push({ verbCell, verbBits: verb === HAS ? VERB_IS_HAS : 0, offset, subjects, objects });
  return subjects.readings * objects.readings;
}

/** Returns `null` if the sentences have more than `MAX_SENTENCE_READINGS` readings in total. */
export function findSentences(board: MutableBoard): Sentence[] | null {
  const { wordGrid, words, compiled } = board;
  wordGrid.fill(0);
  for (const { isWord, isRemoved, cell, name } of words) {
    if (isWord && !isRemoved)
      wordGrid[cell] = (wordGrid[cell] ?? 0) | (compiled.partsOfSpeech[name] ?? 0);
  }
  const sentences: Sentence[] = [];
  let readings = 0;
  for (const { isRemoved, cell, name } of words) {
    const verb = (compiled.partsOfSpeech[name] ?? 0) & VERB;
    if (verb === 0 || isRemoved) continue;
    readings += addSentence(board, verb, cell, 1, sentences);
    readings += addSentence(board, verb, cell, compiled.stride, sentences);
    if (readings > MAX_SENTENCE_READINGS) return null;
  }
  return sentences;
}

/**
 * Updates `board.rules`. Returns `false`, changing nothing, if stacked words give the sentences
 * more than `MAX_SENTENCE_READINGS` readings.
 */
export function updateRules(board: MutableBoard): boolean {
  const sentences = findSentences(board);
  if (sentences === null) return false;
  const codes: number[] = [];
  for (const { subjects, verbBits, objects } of sentences) {
    for (const subject of subjects.terms) {
      for (const object of objects.terms) codes.push(subject | verbBits | object);
    }
  }
  board.rules = board.compiled.findRulebook(codes);
  board.wordsChanged = false;
  return true;
}
