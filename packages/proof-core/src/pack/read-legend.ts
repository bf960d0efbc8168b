import { type Direction, DIRECTIONS } from '@void-gladiator/protocol';
import {
  rejectIfOverLimit,
  readEntries,
  type JsonField,
  getField,
  readKnownFields,
  isFieldPresent,
  readList,
  readLowerCaseName,
  readOptional,
  rejectField,
  readDisplayText,
  readInteger,
} from './json-field.ts';
import { countWords, type WordCounts } from './count-readings.ts';
import { PACK_LIMITS } from './limits.ts';
import type { ThingPiece, WordPiece } from './pack-types.ts';
import { quoteForMessage } from './errors.ts';
import { type KnownNouns, readMoves, readNoun, readWord } from './read-words.ts';

/** The pieces that one character stands for. */
export interface LegendEntry {
  stack: readonly (WordPiece | ThingPiece)[];
  words: WordCounts;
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

function readThing(entry: JsonField, nouns: KnownNouns): ThingPiece {
  const field = readKnownFields(entry, ['thing', 'facing', 'steps', 'phase', 'channel']);
  const name = readNoun(field('thing'), nouns);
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

function readPiece(entry: JsonField, nouns: KnownNouns): WordPiece | ThingPiece {
  const isWord = isFieldPresent(getField(entry, 'word'));
  if (isWord === isFieldPresent(getField(entry, 'thing'))) {
    rejectField(entry, 'bad_piece', 'a piece has either a "thing" or a "word"');
  }
  if (!isWord) return readThing(entry, nouns);
  return { kind: 'word', name: readWord(readKnownFields(entry, ['word'])('word'), nouns) };
}

export function readLegend(field: JsonField, nouns: KnownNouns): PackLegend {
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
    const fields = Array.isArray(entry.value)
      ? readList(entry, PACK_LIMITS.stack, 'pieces')
      : [entry];
    const stack = fields.map((each) => readPiece(each, nouns));
    legend.set(character, { stack, words: countWords(stack) });
  }
  return legend;
}
