// The active rules, as bit masks and lookup tables that a turn can query quickly.
import {
  JOINING_WORDS,
  RULE_PROPERTIES,
  type RuleProperty,
  type Rule,
} from '../words-and-moves.ts';

const bitOf = (property: RuleProperty): number => 1 << RULE_PROPERTIES.indexOf(property);

/** Each property has one bit in a property mask. */
export const YOU_BIT = bitOf('you');
export const WIN_BIT = bitOf('win');
export const STOP_BIT = bitOf('stop');
export const PUSH_BIT = bitOf('push');
export const SINK_BIT = bitOf('sink');
export const DEFEAT_BIT = bitOf('defeat');
export const HOT_BIT = bitOf('hot');
export const MELT_BIT = bitOf('melt');
export const MOVE_BIT = bitOf('move');
export const FRAIL_BIT = bitOf('frail');

export const decodeProperties = (mask: number): RuleProperty[] =>
  RULE_PROPERTIES.filter((property) => (mask & bitOf(property)) !== 0);

/** `CompiledLevel.names` lists the properties, then IS and AND, then the nouns. */
export const FIRST_JOINING_WORD_INDEX = RULE_PROPERTIES.length;
export const FIRST_NOUN_INDEX = FIRST_JOINING_WORD_INDEX + JOINING_WORDS.length;

const OBJECT_BITS = 15;

/** Packs a rule into one number, from the name indexes of its subject and object. */
export const encodeRule = (subject: number, object: number): number =>
  (subject << OBJECT_BITS) | object;
const decodeSubject = (code: number): number => code >> OBJECT_BITS;
const decodeObject = (code: number): number => code & ((1 << OBJECT_BITS) - 1);

export const decodeRule = (names: readonly string[], code: number): Rule => ({
  subject: names[decodeSubject(code)] ?? '',
  object: names[decodeObject(code)] ?? '',
});

export interface Rulebook {
  /** Every active rule, encoded by `encodeRule`, in the order parsed and with duplicates. */
  ruleCodes: readonly number[];
  /** Each noun's property mask, by name index. */
  properties: readonly number[];
  /** The union of every noun's property mask. */
  propertiesInUse: number;
  /** The nouns that each noun turns into, sorted by name index. `null` if nothing transforms. */
  transforms: ReadonlyMap<number, readonly number[]> | null;
}

function findTransforms(ruleCodes: readonly number[]): Rulebook['transforms'] {
  const changes = ruleCodes.filter((code) => decodeObject(code) >= FIRST_NOUN_INDEX);
  if (changes.length === 0) return null;
  const transforms = new Map<number, number[]>();
  for (const code of [...new Set(changes)].sort((a, b) => a - b)) {
    const nouns = transforms.get(decodeSubject(code)) ?? [];
    nouns.push(decodeObject(code));
    transforms.set(decodeSubject(code), nouns);
  }
  // The rule `A IS A` stops A from turning into anything else.
  for (const [noun, nouns] of transforms) if (nouns.includes(noun)) transforms.delete(noun);
  return transforms.size > 0 ? transforms : null;
}

export function createRulebook(ruleCodes: readonly number[], nameCount: number): Rulebook {
  const properties: number[] = [];
  for (let name = 0; name < nameCount; name++) properties.push(0);
  let propertiesInUse = 0;
  for (const code of ruleCodes) {
    if (decodeObject(code) >= FIRST_JOINING_WORD_INDEX) continue;
    const bit = 1 << decodeObject(code);
    properties[decodeSubject(code)] = (properties[decodeSubject(code)] ?? 0) | bit;
    propertiesInUse |= bit;
  }
  return { ruleCodes, properties, propertiesInUse, transforms: findTransforms(ruleCodes) };
}

export const NO_RULES = createRulebook([], 0);
