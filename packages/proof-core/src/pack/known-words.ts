// The words that a pack may use: the built-in ones of its rules, and those that it declares.
import { BUILT_IN_NOUNS } from '@void-gladiator/content/proofs';
import { mapPartsOfSpeech, NOUN } from '../grammar/vocabulary.ts';
import { RULES_2_WORDS, TEXT_NOUN, wordsInVersion, type RulesVersion } from '../words-and-moves.ts';
import { quoteForMessage } from './errors.ts';
import { rejectField, rejectIfOverLimit, type JsonField } from './json-field.ts';
import { PACK_LIMITS } from './limits.ts';

export interface KnownWords {
  rules: RulesVersion;
  /** The nouns that a thing can have. */
  nouns: ReadonlySet<string>;
  /** Every word, TEXT too, with its part of speech. */
  partsOfSpeech: ReadonlyMap<string, number>;
}

export function listKnownWords(
  rules: RulesVersion,
  ownNouns: Iterable<string> = [],
  ownProperties: readonly { name: string }[] = [],
): KnownWords {
  const nouns = new Set<string>([...BUILT_IN_NOUNS, ...ownNouns]);
  const partsOfSpeech = mapPartsOfSpeech(rules, ownProperties);
  for (const noun of [...nouns, ...wordsInVersion([TEXT_NOUN], rules)])
    partsOfSpeech.set(noun, NOUN);
  return { rules, nouns, partsOfSpeech };
}

/** Validates the key under which a pack declares a noun, a property or a mechanic. */
export function readNewName(
  key: string,
  entry: JsonField,
  kind: 'noun' | 'property' | 'mechanic',
  isTaken: (name: string) => boolean,
): string {
  const name = key.toLowerCase();
  rejectIfOverLimit(entry, name.length, PACK_LIMITS.nameLength, 'characters');
  if (!/^[a-z][\w-]*$/.test(name))
    rejectField(
      entry,
      `bad_${kind}`,
      `a ${kind} is a letter from a to z, then letters, digits, - or _`,
    );
  if (isTaken(name)) {
    const taken = kind === 'mechanic' ? 'given twice' : 'already a word';
    rejectField(entry, 'duplicate', `${quoteForMessage(name)} is ${taken}`);
  }
  return name;
}

/** `expected` says what would have been accepted, such as "a noun or a property". */
export function rejectUnknownWord(
  field: JsonField,
  name: string,
  words: KnownWords,
  expected: string,
): never {
  const needsRules2 = words.rules < 2 && RULES_2_WORDS.includes(name);
  const cause = needsRules2 ? 'needs "rules": 2 in the pack' : `is not ${expected}`;
  rejectField(field, 'unknown_word', `${quoteForMessage(name)} ${cause}`);
}
