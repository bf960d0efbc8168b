import { type Direction, DIRECTIONS } from '@void-gladiator/protocol';
import {
  checkCount,
  entriesOf,
  type Field,
  fieldOf,
  fieldsOf,
  isGiven,
  itemsOf,
  nameOf,
  optional,
  refuse,
  textOf,
  wholeNumberOf,
} from './field.ts';
import { PACK_LIMITS } from './limits.ts';
import type { Thing, Word } from './pack.ts';
import { quote } from './problem.ts';
import { type Nouns, readMoves, readNoun, readWord } from './vocabulary.ts';

/** From a character of the rows to the stack that it stands for. */
export type Legend = ReadonlyMap<string, readonly (Word | Thing)[]>;

export const EMPTY_MARKS: readonly string[] = ['.', ' '];
export const BLOCK_MARK = '#';

function readFacing(field: Field): Direction {
  const name = nameOf(field);
  const facing = DIRECTIONS.find((each) => each === name || each[0] === name);
  return facing ?? refuse(field, 'bad_facing', `${quote(name)} is not up, down, left or right`);
}

function readChannel(field: Field): string {
  const value = typeof field.value === 'number' ? String(field.value) : field.value;
  return textOf({ ...field, value }, PACK_LIMITS.nameLength).toLowerCase();
}

function readThing(entry: Field, nouns: Nouns): Thing {
  const field = fieldsOf(entry, ['thing', 'facing', 'steps', 'phase', 'channel']);
  const name = readNoun(field('thing'), nouns);
  const steps = optional(field('steps'), readMoves, []);
  checkCount(field('steps'), steps.length, PACK_LIMITS.steps, 'steps');
  const phase = optional(field('phase'), (given) => wholeNumberOf(given, 0), 0);
  if (phase > 0 && phase >= steps.length) {
    refuse(field('phase'), 'bad_phase', `phase counts from 0, and there are ${steps.length} steps`);
  }
  const facing = optional(field('facing'), readFacing, 'right');
  const channel = optional(field('channel'), readChannel, '');
  return { kind: 'thing', name, facing, steps, phase, channel };
}

function readPiece(entry: Field, nouns: Nouns): Word | Thing {
  const isWord = isGiven(fieldOf(entry, 'word'));
  if (isWord === isGiven(fieldOf(entry, 'thing'))) {
    refuse(entry, 'bad_piece', 'a piece has either a "thing" or a "word"');
  }
  if (!isWord) return readThing(entry, nouns);
  return { kind: 'word', name: readWord(fieldsOf(entry, ['word'])('word'), nouns) };
}

export function readLegend(field: Field, nouns: Nouns): Legend {
  if (!isGiven(field)) return new Map();
  return new Map(
    entriesOf(field).map(([mark, entry]) => {
      if (mark === BLOCK_MARK || EMPTY_MARKS.includes(mark)) {
        refuse(entry, 'bad_mark', `${quote(mark)} has a fixed meaning`);
      }
      if (!/^\P{Cc}$/u.test(mark)) refuse(entry, 'bad_mark', `${quote(mark)} is not one character`);
      const stack = Array.isArray(entry.value)
        ? itemsOf(entry, PACK_LIMITS.stack, 'pieces')
        : [entry];
      return [mark, stack.map((each) => readPiece(each, nouns))];
    }),
  );
}
