// Reads one effect of a custom property, such as { "do": "move", "who": "other", "direction": "up" }.
import { NOUN, PROPERTY } from '../grammar/vocabulary.ts';
import {
  EFFECT_DIRECTIONS,
  STEP_DIRECTIONS,
  STEP_TRIGGERS,
  type Effect,
  type EffectAction,
  type EffectDirection,
  type Trigger,
} from '../mechanics/custom-properties/property-types.ts';
import {
  getField,
  isFieldPresent,
  readChoice,
  readKnownFields,
  readOptional,
  rejectField,
  type JsonField,
} from './json-field.ts';
import type { KnownWords } from './known-words.ts';
import { readNoun, readTerm } from './read-words.ts';

const ACTIONS = ['move', 'turn', 'teleport', 'destroy', 'become', 'make'] as const;
const COMMON_FIELDS = ['do', 'who', 'only'] as const;

function readDirection(field: JsonField, trigger: Trigger): EffectDirection {
  const direction = readChoice(field, EFFECT_DIRECTIONS, 'bad_effect');
  const needsStep = STEP_DIRECTIONS.some((each) => each === direction);
  if (!needsStep || STEP_TRIGGERS.some((each) => each === trigger)) return direction;
  const cause = `"${direction}" goes by a step, so it belongs in ${STEP_TRIGGERS.join(', ')}`;
  rejectField(field, 'bad_effect', cause);
}

function readAction(entry: JsonField, trigger: Trigger, words: KnownWords): EffectAction {
  const action = readChoice(getField(entry, 'do'), ACTIONS, 'bad_effect');
  switch (action) {
    case 'move':
    case 'turn': {
      const field = readKnownFields(entry, [...COMMON_FIELDS, 'direction']);
      return { action, direction: readDirection(field('direction'), trigger) };
    }
    case 'become':
    case 'make':
      return {
        action,
        noun: readNoun(readKnownFields(entry, [...COMMON_FIELDS, 'noun'])('noun'), words),
      };
    case 'teleport':
    case 'destroy':
      readKnownFields(entry, COMMON_FIELDS);
      return { action };
  }
}

export function readEffect(entry: JsonField, trigger: Trigger, words: KnownWords): Effect {
  const action = readAction(entry, trigger, words);
  const [who, only] = [getField(entry, 'who'), getField(entry, 'only')];
  const target = readChoice(who, ['self', 'other'], 'bad_effect');
  if (trigger === 'eachTurn' && (target === 'other' || isFieldPresent(only)))
    rejectField(
      target === 'other' ? who : only,
      'bad_effect',
      'in eachTurn there is no other piece',
    );
  return {
    ...action,
    target,
    only: readOptional(only, (field) => readTerm(field, words, NOUN | PROPERTY), null),
  };
}
