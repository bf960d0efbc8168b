// Finds the sentences on a board. A sentence with stacked words has many readings (ways to pick one
// word from each cell). Their rules are simply every subject paired with every object, so the
// readings are counted but never listed.
import { topPieceAt, type MutableBoard } from '../board/mutable-board.ts';
import type { BoardPiece } from '../board/board-piece.ts';
import { JOINING_WORDS } from '../words-and-moves.ts';
import {
  createRulebook,
  FIRST_JOINING_WORD_INDEX,
  FIRST_NOUN_INDEX,
  encodeRule,
} from './rulebook.ts';

/** The maximum number of ways to read a board's sentences. Only stacked words can exceed it. */
export const MAX_SENTENCE_READINGS = 4096;

const AND_INDEX = FIRST_JOINING_WORD_INDEX + JOINING_WORDS.indexOf('and');

// The parts of speech, as bits.
const NOUN = 1;
const PROPERTY = 2;
const CONJUNCTION = 4;
const SUBJECT = NOUN;
const OBJECT = NOUN | PROPERTY;

function partOfSpeech({ isWord, name }: BoardPiece): number {
  if (!isWord) return 0;
  if (name >= FIRST_NOUN_INDEX) return NOUN;
  if (name < FIRST_JOINING_WORD_INDEX) return PROPERTY;
  return name === AND_INDEX ? CONJUNCTION : 0;
}

function countWords(board: MutableBoard, cell: number, parts: number): number {
  let count = 0;
  for (let piece = topPieceAt(board, cell); piece !== null; piece = piece.below) {
    if ((partOfSpeech(piece) & parts) !== 0) count++;
  }
  return count;
}

function addWords(board: MutableBoard, cell: number, parts: number, words: BoardPiece[]): void {
  for (let piece = topPieceAt(board, cell); piece !== null; piece = piece.below) {
    if ((partOfSpeech(piece) & parts) !== 0) words.push(piece);
  }
}

export interface Sentence {
  verb: BoardPiece;
  subjects: BoardPiece[];
  objects: BoardPiece[];
  conjunctions: BoardPiece[];
  /** The number of ways to pick one word from each of the sentence's cells. */
  readings: number;
}

/** Collects the subjects or objects on one side of the `IS`, for as long as `AND` joins them. */
function readSide(board: MutableBoard, sentence: Sentence, step: number, parts: number): void {
  const terms = parts === SUBJECT ? sentence.subjects : sentence.objects;
  for (let cell = sentence.verb.cell + step; ; cell += 2 * step) {
    const known = terms.length;
    addWords(board, cell, parts, terms);
    sentence.readings *= terms.length - known;
    const conjunctions = countWords(board, cell + step, CONJUNCTION);
    if (conjunctions === 0 || countWords(board, cell + 2 * step, parts) === 0) return;
    addWords(board, cell + step, CONJUNCTION, sentence.conjunctions);
    sentence.readings *= conjunctions;
  }
}

function sentenceAt(board: MutableBoard, verb: BoardPiece, step: number): Sentence | null {
  if (countWords(board, verb.cell - step, SUBJECT) === 0) return null;
  if (countWords(board, verb.cell + step, OBJECT) === 0) return null;
  const sentence = { verb, subjects: [], objects: [], conjunctions: [], readings: 1 };
  readSide(board, sentence, -step, SUBJECT);
  readSide(board, sentence, step, OBJECT);
  return sentence;
}

/** Returns `null` if the sentences have more than `MAX_SENTENCE_READINGS` readings in total. */
export function findSentences(board: MutableBoard): Sentence[] | null {
  const sentences: Sentence[] = [];
  let readings = 0;
  for (const verb of board.verbs) {
    if (verb.isRemoved) continue;
    const across = sentenceAt(board, verb, 1);
    const down = sentenceAt(board, verb, board.compiled.stride);
    if (across !== null) sentences.push(across);
    if (down !== null) sentences.push(down);
    readings += (across?.readings ?? 0) + (down?.readings ?? 0);
    if (readings > MAX_SENTENCE_READINGS) return null;
  }
  return sentences;
}

function sameCodes(a: readonly number[], b: readonly number[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/**
 * Updates `board.rules`. Returns `false`, changing nothing, if stacked words give the sentences
 * more than `MAX_SENTENCE_READINGS` readings.
 */
export function updateRules(board: MutableBoard): boolean {
  const sentences = findSentences(board);
  if (sentences === null) return false;
  const ruleCodes: number[] = [];
  for (const { subjects, objects } of sentences) {
    for (const { name } of subjects) {
      for (const object of objects) ruleCodes.push(encodeRule(name, object.name));
    }
  }
  if (!sameCodes(ruleCodes, board.rules.ruleCodes)) {
    board.rules = createRulebook(ruleCodes, board.compiled.names.length);
  }
  board.wordsChanged = false;
  return true;
}
