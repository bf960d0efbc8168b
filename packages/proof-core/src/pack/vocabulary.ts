// The names in a pack: its own nouns, and the words, moves and rules that it spells out.
import { NOUN_NAMES } from '@void-gladiator/content/proofs';
import type { Rgb } from '@void-gladiator/protocol';
import { JOINERS, type Move, MOVES, PROPERTIES, type Rule } from '../words.ts';
import { checkCount, entriesOf, type Field, fieldsOf, nameOf, refuse, stringOf } from './field.ts';
import { PACK_LIMITS } from './limits.ts';
import type { PackNoun } from './pack.ts';
import { quote } from './problem.ts';

/** The built-in nouns and the pack's own. */
export type Nouns = ReadonlySet<string>;

const BUILT_IN_WORDS: readonly string[] = [...NOUN_NAMES, ...JOINERS, ...PROPERTIES];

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

function readColor(field: Field): Rgb {
  const name = nameOf(field);
  const color = /^#[\da-f]{6}$/.test(name) ? parseInt(name.slice(1), 16) : COLORS.get(name);
  const choices = `"#rrggbb" or one of ${[...COLORS.keys()].join(', ')}`;
  return color ?? refuse(field, 'bad_color', `${quote(name)} is not ${choices}`);
}

function readGlyph(field: Field): string {
  const glyph = stringOf(field).normalize();
  if (/^[\p{L}\p{N}\p{P}\p{S}]$/u.test(glyph)) return glyph;
  refuse(field, 'bad_glyph', `${quote(glyph)} is not one visible character`);
}

export function readPackNouns(field: Field): Map<string, PackNoun> {
  const entries = entriesOf(field);
  checkCount(field, entries.length, PACK_LIMITS.nouns, 'nouns');
  const nouns = new Map<string, PackNoun>();
  for (const [key, entry] of entries) {
    const name = key.toLowerCase();
    checkCount(entry, name.length, PACK_LIMITS.nameLength, 'characters');
    if (!/^[a-z][\w-]*$/.test(name)) {
      refuse(entry, 'bad_noun', 'a noun is a letter from a to z, then letters, digits, - or _');
    }
    if (BUILT_IN_WORDS.includes(name) || nouns.has(name)) {
      refuse(entry, 'duplicate', `${quote(name)} is already a word`);
    }
    const look = fieldsOf(entry, ['glyph', 'color']);
    nouns.set(name, { glyph: readGlyph(look('glyph')), color: readColor(look('color')) });
  }
  return nouns;
}

export function readNoun(field: Field, nouns: Nouns): string {
  const name = nameOf(field);
  if (nouns.has(name)) return name;
  refuse(field, 'unknown_word', `${quote(name)} is not a built-in noun or one of the pack's nouns`);
}

export function readWord(field: Field, nouns: Nouns): string {
  const name = nameOf(field);
  if (nouns.has(name) || BUILT_IN_WORDS.includes(name)) return name;
  refuse(field, 'unknown_word', `${quote(name)} is not a noun, a property, IS or AND`);
}

/** Spaces and line breaks may group the moves. */
export function readMoves(field: Field): Move[] {
  return [...nameOf(field).replace(/\s/g, '')].map((letter, index) => {
    if (isOneOf(MOVES, letter)) return letter;
    refuse(field, 'bad_move', `move ${index + 1} is ${quote(letter)}, not u, d, l, r or w`);
  });
}

export function readRule(field: Field, nouns: Nouns): Rule {
  const [subject, verb, object, ...rest] = nameOf(field).split(/\s+/);
  if (verb !== 'is' || object === undefined || rest.length > 0) {
    refuse(field, 'bad_rule', `${quote(stringOf(field))} is not one rule, such as "ROCK IS PUSH"`);
  }
  if (!nouns.has(object) && !isOneOf(PROPERTIES, object)) {
    refuse(field, 'unknown_word', `${quote(object)} is not a noun or a property`);
  }
  return { subject: readNoun({ ...field, value: subject }, nouns), object };
}
