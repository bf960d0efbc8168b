// The active rules, as bit masks and lookup tables that a turn can query quickly.
import { RULE_PROPERTIES, type RuleProperty } from '../words-and-moves.ts';
import {
  decodeObject,
  decodeSubject,
  OBJECT_NEGATED,
  SUBJECT_NEGATED,
  VERB_IS_HAS,
  withSubject,
} from './rule-codes.ts';
import { NOUN, PROPERTY, type Vocabulary } from './vocabulary.ts';

const bitOf = (property: RuleProperty): number => 1 << RULE_PROPERTIES.indexOf(property);

/** Each property has one bit in a property mask. A pack's own properties have the bits after these. */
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
export const OPEN_BIT = bitOf('open');
export const SHUT_BIT = bitOf('shut');

export const decodeProperties = ({ names, propertyMasks }: Vocabulary, mask: number): string[] =>
  names.slice(0, propertyMasks.length).filter((_, index) => (mask & (1 << index)) !== 0);

/** For each noun, some other nouns, sorted by name index. Words are listed under TEXT. */
export type NounTable = ReadonlyMap<number, readonly number[]>;

export interface Rulebook {
  /** The code of each rule that holds: a sentence makes it, and no NOT cancels it. */
  ruleCodes: readonly number[];
  /** The property mask of each noun's things, by name index. */
  properties: readonly number[];
  /** The property mask of every word. It has PUSH unless TEXT IS NOT PUSH. */
  wordProperties: number;
  /** The union of the masks that rules give. */
  propertiesInUse: number;
  /** The nouns that each noun turns into. `null` if nothing transforms. */
  transforms: NounTable | null;
  /** The nouns that each noun HAS. `null` if nothing has any. */
  drops: NounTable | null;
}

/** Turns a rule about NOT ROCK into a rule about each other noun of things. */
function expandSubject({ thingNouns }: Vocabulary, code: number): number[] {
  if ((code & SUBJECT_NEGATED) === 0) return [code];
  return thingNouns.flatMap((noun) =>
    noun === decodeSubject(code) ? [] : [withSubject(code, noun)],
  );
}

function toNounTable(codes: readonly number[]): Map<number, number[]> {
  const table = new Map<number, number[]>();
  for (const code of [...codes].sort((a, b) => a - b)) {
    const nouns = table.get(decodeSubject(code)) ?? [];
    table.set(decodeSubject(code), [...nouns, decodeObject(code)]);
  }
  return table;
}

function findNounTables(
  { partsOfSpeech }: Vocabulary,
  codes: readonly number[],
): Pick<Rulebook, 'transforms' | 'drops'> {
  const aboutNouns = codes.filter(
    (code) => (code & OBJECT_NEGATED) === 0 && partsOfSpeech[decodeObject(code)] === NOUN,
  );
  const drops = toNounTable(aboutNouns.filter((code) => (code & VERB_IS_HAS) !== 0));
  const transforms = toNounTable(aboutNouns.filter((code) => (code & VERB_IS_HAS) === 0));
  // The rule `A IS A` stops A from turning into anything else.
  for (const [noun, nouns] of transforms) if (nouns.includes(noun)) transforms.delete(noun);
  return {
    transforms: transforms.size > 0 ? transforms : null,
    drops: drops.size > 0 ? drops : null,
  };
}

function findProperties(
  { names, partsOfSpeech, propertyMasks, textNoun }: Vocabulary,
  codes: readonly number[],
): Pick<Rulebook, 'properties' | 'wordProperties' | 'propertiesInUse'> {
  const given = names.map(() => 0);
  const denied = names.map(() => 0);
  for (const code of codes) {
    const [noun, property] = [decodeSubject(code), decodeObject(code)];
    if (partsOfSpeech[property] !== PROPERTY) continue;
    if ((code & OBJECT_NEGATED) !== 0) denied[noun] = (denied[noun] ?? 0) | (1 << property);
    else given[noun] = (given[noun] ?? 0) | (propertyMasks[property] ?? 0);
  }
  const properties = given.map((mask, noun) => mask & ~(denied[noun] ?? 0));
  return {
    properties,
    wordProperties: (properties[textNoun] ?? 0) | (PUSH_BIT & ~(denied[textNoun] ?? 0)),
    propertiesInUse: properties.reduce((union, mask) => union | mask, 0),
  };
}

/** `parsedCodes` are the rules that the sentences make, in any order and with any duplicates. */
export function createRulebook(vocabulary: Vocabulary, parsedCodes: readonly number[]): Rulebook {
  const parsed = [...new Set(parsedCodes)];
  const expanded = [...new Set(parsed.flatMap((code) => expandSubject(vocabulary, code)))];
  const stated = new Set([...parsed, ...expanded]);
  const isCancelled = (code: number): boolean =>
    (code & OBJECT_NEGATED) === 0 && stated.has(code | OBJECT_NEGATED);
  const holds = (code: number): boolean => {
    const aboutEachNoun = expandSubject(vocabulary, code);
    return aboutEachNoun.length === 0 ? !isCancelled(code) : !aboutEachNoun.every(isCancelled);
  };
  const effective = expanded.filter((code) => !isCancelled(code));
  return {
    ruleCodes: parsed.filter(holds),
    ...findProperties(vocabulary, effective),
    ...findNounTables(vocabulary, effective),
  };
}
