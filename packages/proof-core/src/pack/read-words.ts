// Reads the nouns that a pack defines, and the words, moves and rules written in it.
import { BUILT_IN_NOUNS } from '@void-gladiator/content/proofs';
import type { Rgb } from '@void-gladiator/protocol';
import { JOINING_WORDS, type Move, MOVES, RULE_PROPERTIES, type Rule } from '../words-and-moves.ts';
import {
  rejectIfOverLimit,
  readEntries,
  type JsonField,
  readKnownFields,
  readLowerCaseName,
  rejectField,
  readString,
} from './json-field.ts';
import { PACK_LIMITS } from './limits.ts';
import type { CustomNounStyle } from './pack-types.ts';
import { quoteForMessage } from './errors.ts';

/** The names of the built-in nouns and of the pack's own nouns. */
export type KnownNouns = ReadonlySet<string>;

const BUILT_IN_WORDS: readonly string[] = [...BUILT_IN_NOUNS, ...JOINING_WORDS, ...RULE_PROPERTIES];

const COLORS: ReadonlyMap<string, Rgb> = new Map([
  ['red', 0xff5f5f],
  ['orange', 0xffa04a],
  ['yellow', 0xffdc5a],
  ['green', 0x6edc78],
  ['cyan', 0x64e0e0],
  ['blue', 0x64a0ff],
  ['magenta', 0xe678e6],
  ['white', 0xf0f0f0],
]);

const isOneOf = <T extends string>(names: readonly T[], name: string): name is T =>
  names.some((each) => each === name);

function readColor(field: JsonField): Rgb {
  const name = readLowerCaseName(field);
  const color = /^#[\da-f]{6}$/.test(name) ? parseInt(name.slice(1), 16) : COLORS.get(name);
  const choices = `"#rrggbb" or one of ${[...COLORS.keys()].join(', ')}`;
  return color ?? rejectField(field, 'bad_color', `${quoteForMessage(name)} is not ${choices}`);
}

function readGlyph(field: JsonField): string {
  const glyph = readString(field).normalize();
  if (/^[\p{L}\p{N}\p{P}\p{S}]\p{M}{0,4}$/u.test(glyph)) return glyph;
  rejectField(field, 'bad_glyph', `${quoteForMessage(glyph)} is not one visible character`);
}

export function readCustomNouns(field: JsonField): Map<string, CustomNounStyle> {
  const entries = readEntries(field);
  rejectIfOverLimit(field, entries.length, PACK_LIMITS.nouns, 'nouns');
  const nouns = new Map<string, CustomNounStyle>();
  for (const [key, entry] of entries) {
    const name = key.toLowerCase();
    rejectIfOverLimit(entry, name.length, PACK_LIMITS.nameLength, 'characters');
    if (!/^[a-z][\w-]*$/.test(name)) {
      rejectField(
        entry,
        'bad_noun',
        'a noun is a letter from a to z, then letters, digits, - or _',
      );
    }
    if (BUILT_IN_WORDS.includes(name) || nouns.has(name)) {
      rejectField(entry, 'duplicate', `${quoteForMessage(name)} is already a word`);
    }
    const look = readKnownFields(entry, ['glyph', 'color']);
    nouns.set(name, { glyph: readGlyph(look('glyph')), color: readColor(look('color')) });
  }
  return nouns;
}

export function readNoun(field: JsonField, nouns: KnownNouns): string {
  const name = readLowerCaseName(field);
  if (nouns.has(name)) return name;
  rejectField(
    field,
    'unknown_word',
    `${quoteForMessage(name)} is not a built-in noun or one of the pack's nouns`,
  );
}

export function readWord(field: JsonField, nouns: KnownNouns): string {
  const name = readLowerCaseName(field);
  if (nouns.has(name) || BUILT_IN_WORDS.includes(name)) return name;
  rejectField(
    field,
    'unknown_word',
    `${quoteForMessage(name)} is not a noun, a property, IS or AND`,
  );
}

/** Reads a string of move letters, ignoring spaces and line breaks. */
export function readMoves(field: JsonField): Move[] {
  return [...readLowerCaseName(field).replace(/\s/g, '')].map((letter, index) => {
    if (isOneOf(MOVES, letter)) return letter;
    rejectField(
      field,
      'bad_move',
      `move ${index + 1} is ${quoteForMessage(letter)}, not u, d, l, r or w`,
    );
  });
}

export function readRule(field: JsonField, nouns: KnownNouns): Rule {
  const [subject, verb, object, ...rest] = readLowerCaseName(field).split(/\s+/);
  if (verb !== 'is' || object === undefined || rest.length > 0) {
    rejectField(
      field,
      'bad_rule',
      `${quoteForMessage(readString(field))} is not one rule, such as "ROCK IS PUSH"`,
    );
  }
  if (!nouns.has(object) && !isOneOf(RULE_PROPERTIES, object)) {
    rejectField(field, 'unknown_word', `${quoteForMessage(object)} is not a noun or a property`);
  }
  return { subject: readNoun({ ...field, value: subject }, nouns), object };
}
