// The words that a level can hold, numbered, with the part that each plays in a sentence.
import type { Level } from '../pack/pack-types.ts';
import {
  JOINING_WORDS,
  RULE_PROPERTIES,
  TEXT_NOUN,
  wordsInVersion,
  type RulesVersion,
} from '../words-and-moves.ts';

// The parts of speech, as bits, so that one number describes all the words in a cell.
export const NOUN = 1;
export const PROPERTY = 2;
export const IS = 4;
export const AND = 8;
export const HAS = 16;
export const NOT = 32;
export const VERB = IS | HAS;

const JOINING_PARTS = { is: IS, and: AND, has: HAS, not: NOT } as const;

export interface Vocabulary {
  /**
   * Every name that a piece can have: the properties, the joining words, TEXT, and then the nouns
   * of things. A property's index is also its bit in a property mask.
   */
  names: readonly string[];
  /** By name index. */
  partsOfSpeech: readonly number[];
  /** The name index of TEXT, or -1 under rules 1. */
  textNoun: number;
  /** The name indexes of the nouns that things can have. */
  thingNouns: readonly number[];
  /** By property index: the property's own bit, and those of the properties that it includes. */
  propertyMasks: readonly number[];
}

/** The part of speech of each word that is not a noun. */
export function mapPartsOfSpeech(
  rules: RulesVersion,
  properties: readonly { name: string }[],
): Map<string, number> {
  const propertyNames = [
    ...wordsInVersion(RULE_PROPERTIES, rules),
    ...properties.map(({ name }) => name),
  ];
  return new Map([
    ...propertyNames.map((name): [string, number] => [name, PROPERTY]),
    ...wordsInVersion(JOINING_WORDS, rules).map((name): [string, number] => [
      name,
      JOINING_PARTS[name],
    ]),
  ]);
}

export function createVocabulary({ language, pieces, leaves }: Level): Vocabulary {
  const parts = mapPartsOfSpeech(language.rules, language.properties);
  const fixed = [...parts.keys(), ...wordsInVersion([TEXT_NOUN], language.rules)];
  const used = new Set([
    ...pieces.map(({ name }) => name),
    ...leaves.values(),
    ...language.creatableNouns,
  ]);
  const names = [...new Set([...fixed, ...[...used].sort()])];
  const maskOf = (property: string): number =>
    (language.properties.find(({ name }) => name === property)?.includes ?? []).reduce(
      (mask, included) => mask | (1 << names.indexOf(included)),
      1 << names.indexOf(property),
    );
  return {
    names,
    partsOfSpeech: names.map((name) => parts.get(name) ?? NOUN),
    textNoun: fixed.indexOf(TEXT_NOUN),
    thingNouns: [...names.keys()].slice(fixed.length),
    propertyMasks: names.filter((name) => parts.get(name) === PROPERTY).map(maskOf),
  };
}
