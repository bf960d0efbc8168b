// Finds the sentences on a board. With stacked words a sentence has many readings, but their rules
// are just every subject paired with every object, so no reading is ever spelled out.
import { topOf, type Board } from '../board/board.ts';
import type { Token } from '../board/token.ts';
import { JOINERS } from '../words.ts';
import { createRulebook, FIRST_JOINER, FIRST_NOUN, ruleCode } from './rulebook.ts';

/** The most readings that a board may have. Only stacked words can pass it. */
export const READING_BUDGET = 4096;

const AND = FIRST_JOINER + JOINERS.indexOf('and');

// The parts that a word can play, as bits.
const NOUN = 1;
const PROPERTY = 2;
const CONJUNCTION = 4;
const SUBJECT = NOUN;
const OBJECT = NOUN | PROPERTY;

function partOf({ isWord, name }: Token): number {
  if (!isWord) return 0;
  if (name >= FIRST_NOUN) return NOUN;
  if (name < FIRST_JOINER) return PROPERTY;
  return name === AND ? CONJUNCTION : 0;
}

function countWords(board: Board, cell: number, parts: number): number {
  let count = 0;
  for (let token = topOf(board, cell); token !== null; token = token.below) {
    if ((partOf(token) & parts) !== 0) count++;
  }
  return count;
}

function addWords(board: Board, cell: number, parts: number, words: Token[]): void {
  for (let token = topOf(board, cell); token !== null; token = token.below) {
    if ((partOf(token) & parts) !== 0) words.push(token);
  }
}

export interface Sentence {
  verb: Token;
  subjects: Token[];
  objects: Token[];
  conjunctions: Token[];
  readings: number;
}

/** Takes in the terms on one side of the verb, for as long as `AND` joins them. */
function readSide(board: Board, sentence: Sentence, step: number, parts: number): void {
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

function sentenceAt(board: Board, verb: Token, step: number): Sentence | null {
  if (countWords(board, verb.cell - step, SUBJECT) === 0) return null;
  if (countWords(board, verb.cell + step, OBJECT) === 0) return null;
  const sentence = { verb, subjects: [], objects: [], conjunctions: [], readings: 1 };
  readSide(board, sentence, -step, SUBJECT);
  readSide(board, sentence, step, OBJECT);
  return sentence;
}

/** `null` if they have more readings than the budget. */
export function sentencesOf(board: Board): Sentence[] | null {
  const sentences: Sentence[] = [];
  let readings = 0;
  for (const verb of board.verbs) {
    if (verb.gone) continue;
    const across = sentenceAt(board, verb, 1);
    const down = sentenceAt(board, verb, board.stage.stride);
    if (across !== null) sentences.push(across);
    if (down !== null) sentences.push(down);
    readings += (across?.readings ?? 0) + (down?.readings ?? 0);
    if (readings > READING_BUDGET) return null;
  }
  return sentences;
}

function sameCodes(a: readonly number[], b: readonly number[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** Brings `board.rules` up to date. Gives `false`, and leaves them, if the board is over budget. */
export function readRules(board: Board): boolean {
  const sentences = sentencesOf(board);
  if (sentences === null) return false;
  const said: number[] = [];
  for (const { subjects, objects } of sentences) {
    for (const subject of subjects) {
      for (const object of objects) said.push(ruleCode(subject.name, object.name));
    }
  }
  if (!sameCodes(said, board.rules.said)) {
    board.rules = createRulebook(said, board.stage.names.length);
  }
  board.wordsChanged = false;
  return true;
}
