import { type Direction, DIRECTIONS } from '@void-gladiator/protocol';
import {
  rejectIfOverLimit,
  readEntries,
  type JsonField,
  getField,
  readKnownFields,
  isFieldPresent,
  readOneOrList,
  readLowerCaseName,
  readOptional,
  rejectField,
  readDisplayText,
  readInteger,
} from './json-field.ts';
import { PACK_LIMITS } from './limits.ts';
import type { ThingPiece, WordPiece } from './pack-types.ts';
import { PackError, quoteForMessage } from './errors.ts';
import type { KnownWords } from './known-words.ts';
import { readMoves, readNoun, readWord } from './read-words.ts';

/** The pieces that one character stands for. */
export interface LegendEntry {
  stack: readonly (WordPiece | ThingPiece)[];
  /** The part of speech of each word in the stack. */
  wordParts: readonly number[];
  /** The error for a word that is not declared. It waits until a level and a cell can be named. */
  unknownWord?: PackError;
}

/** Maps each character used in a level's rows to what it stands for. */
export type PackLegend = ReadonlyMap<string, LegendEntry>;

export const EMPTY_CELL_CHARACTERS: readonly string[] = ['.', ' '];
export const BLOCK_CHARACTER = '#';
const ONE_CHARACTER = /^\P{Cc}$/u;

function readFacing(field: JsonField): Direction {
  const name = readLowerCaseName(field);
  const facing = DIRECTIONS.find((each) => each === name || each[0] === name);
  return (
    facing ??
    rejectField(field, 'bad_facing', `${quoteForMessage(name)} is not up, down, left or right`)
  );
}

function readChannel(field: JsonField): string {
  const value = typeof field.value === 'number' ? String(field.value) : field.value;
  return readDisplayText({ ...field, value }, PACK_LIMITS.nameLength).toLowerCase();
}

function readThing(entry: JsonField, words: KnownWords): ThingPiece {
  const field = readKnownFields(entry, ['thing', 'facing', 'steps', 'phase', 'channel']);
  const name = readNoun(field('thing'), words);
  const steps = readOptional(field('steps'), readMoves, []);
  rejectIfOverLimit(field('steps'), steps.length, PACK_LIMITS.steps, 'steps');
  const phase = readOptional(field('phase'), (given) => readInteger(given, 0), 0);
  if (phase > 0 && phase >= steps.length) {
    rejectField(
      field('phase'),
      'bad_phase',
      `phase counts from 0, and there are ${steps.length} steps`,
    );
  }
  const facing = readOptional(field('facing'), readFacing, 'right');
  const channel = readOptional(field('channel'), readChannel, '');
  return { kind: 'thing', name, facing, steps, phase, channel };
}

function readPiece(entry: JsonField, words: KnownWords): WordPiece | ThingPiece {
  const isWord = isFieldPresent(getField(entry, 'word'));
  if (isWord === isFieldPresent(getField(entry, 'thing'))) {
    rejectField(entry, 'bad_piece', 'a piece has either a "thing" or a "word"');
  }
  if (!isWord) return readThing(entry, words);
  return { kind: 'word', name: readWord(readKnownFields(entry, ['word'])('word'), words) };
}

function readEntry(entry: JsonField, words: KnownWords): LegendEntry {
  try {
    const fields = readOneOrList(entry, PACK_LIMITS.stack, 'pieces');
    const stack = fields.map((each) => readPiece(each, words));
    const wordParts = stack.flatMap(({ kind, name }) =>
      kind === 'word' ? [words.partsOfSpeech.get(name) ?? 0] : [],
    );
    return { stack, wordParts };
  } catch (error) {
    if (!(error instanceof PackError && error.problem.code === 'unknown_word')) throw error;
    return { stack: [], wordParts: [], unknownWord: error };
  }
}

export function readLegend(field: JsonField, words: KnownWords): PackLegend {
  const legend = new Map<string, LegendEntry>();
  for (const [key, entry] of readOptional(field, readEntries, [])) {
    // Some editors save an accented letter as the letter and then the accent.
    const character = ONE_CHARACTER.test(key) ? key : key.normalize();
    if (character === BLOCK_CHARACTER || EMPTY_CELL_CHARACTERS.includes(character)) {
      rejectField(entry, 'bad_mark', `${quoteForMessage(key)} has a fixed meaning`);
    }
    if (!ONE_CHARACTER.test(character))
      rejectField(entry, 'bad_mark', `${quoteForMessage(key)} is not one character`);
    if (legend.has(character))
      rejectField(entry, 'duplicate', `${quoteForMessage(key)} is given twice`);
    legend.set(character, readEntry(entry, words));
  }
  return legend;
}

/** Call it after the rows have been read, for an undeclared word that no cell uses. */
export function rejectUnknownWords(legend: PackLegend): void {
  for (const { unknownWord } of legend.values()) if (unknownWord) throw unknownWord;
}
