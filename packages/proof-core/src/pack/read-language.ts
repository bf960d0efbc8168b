// Reads all that a pack adds to the built-in words and rules.
import { listEffects } from '../mechanics/custom-properties/property-types.ts';
import type { RulesVersion } from '../words-and-moves.ts';
import { isFieldPresent, readOptional, rejectField, type JsonField } from './json-field.ts';
import { listKnownWords, type KnownWords } from './known-words.ts';
import type { Language, Pack } from './pack-types.ts';
import { readCustomNouns } from './read-nouns.ts';
import { readCustomProperties } from './read-properties.ts';
import { readScripts } from './read-scripts.ts';

export function readLanguage(
  field: (name: 'nouns' | 'properties' | 'mechanics') => JsonField,
  rules: RulesVersion,
): { language: Language; nouns: Pack['nouns']; words: KnownWords } {
  for (const name of ['properties', 'mechanics'] as const) {
    if (rules < 2 && isFieldPresent(field(name)))
      rejectField(field(name), 'needs_rules_2', `a pack with ${name} needs "rules": 2`);
  }
  const nouns = readCustomNouns(field('nouns'), listKnownWords(rules));
  const withNouns = listKnownWords(rules, nouns.keys());
  const properties = readOptional(
    field('properties'),
    (declared) => readCustomProperties(declared, withNouns),
    [],
  );
  const scripts = readOptional(field('mechanics'), readScripts, []);
  const words = listKnownWords(rules, nouns.keys(), properties);
  const creatableNouns =
    scripts.length > 0
      ? [...words.nouns]
      : properties
          .flatMap(listEffects)
          .flatMap((effect) => ('noun' in effect ? [effect.noun] : []));
  return { language: { rules, properties, scripts, creatableNouns }, nouns, words };
}
