// Reads the words, moves and rules written in a pack.
import { NOUN, PROPERTY } from '../grammar/vocabulary.ts';
import { type Move, MOVES, type Rule } from '../words-and-moves.ts';
import { type JsonField, readLowerCaseName, rejectField, readString } from './json-field.ts';
import { type KnownWords, rejectUnknownWord } from './known-words.ts';
import { quoteForMessage } from './errors.ts';

/** Reads the noun of a thing, which cannot be TEXT. */
export function readNoun(field: JsonField, words: KnownWords): string {
  const name = readLowerCaseName(field);
  if (words.nouns.has(name)) return name;
  const cause = `${quoteForMessage(name)} is not a built-in noun or one of the pack's nouns`;
  rejectField(field, 'unknown_word', cause);
}

export function readWord(field: JsonField, words: KnownWords): string {
  const name = readLowerCaseName(field);
  if (words.partsOfSpeech.has(name)) return name;
  rejectUnknownWord(
    field,
    name,
    words,
    'a built-in word, nor in the pack\'s "nouns" or "properties"',
  );
}

/** Reads a noun, TEXT too, or else a property if `parts` has `PROPERTY`. */
export function readTerm(field: JsonField, words: KnownWords, parts: number): string {
  const name = readLowerCaseName(field);
  if (((words.partsOfSpeech.get(name) ?? 0) & parts) !== 0) return name;
  rejectUnknownWord(field, name, words, parts === NOUN ? 'a noun' : 'a noun or a property');
}

/** Reads a string of move letters, ignoring spaces and line breaks. */
export function readMoves(field: JsonField): Move[] {
  return [...readLowerCaseName(field).replace(/\s/g, '')].map(
    (letter, index) =>
      MOVES.find((move) => move === letter) ??
      rejectField(
        field,
        'bad_move',
        `move ${index + 1} is ${quoteForMessage(letter)}, not u, d, l, r or w`,
      ),
  );
}

const RULE = /^(not )?(\S+) (is|has) (not )?(\S+)$/;

export function readRule(field: JsonField, words: KnownWords): Rule {
  const [, subjectNot, subject, verb, objectNot, object] =
    RULE.exec(readLowerCaseName(field).replace(/\s+/g, ' ')) ?? [];
  if (verb === undefined || (words.rules < 2 && (verb === 'has' || subjectNot || objectNot))) {
    const advice = verb === undefined ? 'such as "ROCK IS PUSH"' : 'unless the pack has "rules": 2';
    rejectField(
      field,
      'bad_rule',
      `${quoteForMessage(readString(field))} is not one rule, ${advice}`,
    );
  }
  return {
    object: readTerm({ ...field, value: object }, words, verb === 'is' ? NOUN | PROPERTY : NOUN),
    verb: verb === 'is' ? 'is' : 'has',
    subject: readTerm({ ...field, value: subject }, words, NOUN),
    isSubjectNegated: subjectNot !== undefined,
    isObjectNegated: objectNot !== undefined,
  };
}
