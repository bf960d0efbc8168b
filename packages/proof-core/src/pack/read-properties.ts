// Reads the properties that a pack declares.
import {
  TRIGGERS,
  type CustomProperty,
  type Effect,
  type Trigger,
} from '../mechanics/custom-properties/property-types.ts';
import { RULE_PROPERTIES } from '../words-and-moves.ts';
import {
  readChoice,
  readDisplayText,
  readEntries,
  readKnownFields,
  readOneOrList,
  rejectField,
  rejectIfOverLimit,
  type JsonField,
} from './json-field.ts';
import { listKnownWords, readNewName, type KnownWords } from './known-words.ts';
import { PACK_LIMITS } from './limits.ts';
import { readColor } from './read-color.ts';
import { readEffect } from './read-effect.ts';

function readProperty(name: string, entry: JsonField, words: KnownWords): CustomProperty {
  const field = readKnownFields(entry, ['color', 'explanation', 'includes', ...TRIGGERS]);
  const readEffects = (trigger: Trigger): Effect[] =>
    readOneOrList(field(trigger), PACK_LIMITS.effects, 'effects').map((effect) =>
      readEffect(effect, trigger, words),
    );
  const color = readColor(field('color'));
  const explanation = readDisplayText(field('explanation'), PACK_LIMITS.explanationLength);
  if (explanation === '') rejectField(field('explanation'), 'empty', 'the explanation is empty');
  return {
    name,
    color,
    explanation,
    includes: readOneOrList(field('includes'), RULE_PROPERTIES.length, 'properties').map((each) =>
      readChoice(each, RULE_PROPERTIES, 'unknown_word'),
    ),
    effects: {
      onEnter: readEffects('onEnter'),
      onLeave: readEffects('onLeave'),
      onStepAway: readEffects('onStepAway'),
      onContact: readEffects('onContact'),
      eachTurn: readEffects('eachTurn'),
    },
  };
}

/** `earlier` has the built-in words and the pack's nouns. */
export function readCustomProperties(field: JsonField, earlier: KnownWords): CustomProperty[] {
  const entries = readEntries(field);
  rejectIfOverLimit(field, entries.length, PACK_LIMITS.properties, 'properties');
  // All the names are read first, since an effect may mention a later property.
  const declared: { name: string; entry: JsonField }[] = [];
  const isTaken = (name: string): boolean =>
    earlier.partsOfSpeech.has(name) || declared.some((each) => each.name === name);
  for (const [key, entry] of entries)
    declared.push({ name: readNewName(key, entry, 'property', isTaken), entry });
  const words = listKnownWords(earlier.rules, earlier.nouns, declared);
  return declared.map(({ name, entry }) => readProperty(name, entry, words));
}
