// The rules that hold, in the forms that a turn asks for.
import { JOINERS, PROPERTIES, type Property, type Rule } from '../words.ts';

const bitOf = (property: Property): number => 1 << PROPERTIES.indexOf(property);

export const YOU = bitOf('you');
export const WIN = bitOf('win');
export const STOP = bitOf('stop');
export const PUSH = bitOf('push');
export const SINK = bitOf('sink');
export const DEFEAT = bitOf('defeat');
export const HOT = bitOf('hot');
export const MELT = bitOf('melt');
export const MOVE = bitOf('move');
export const FRAIL = bitOf('frail');

export const propertiesIn = (mask: number): Property[] =>
  PROPERTIES.filter((property) => (mask & bitOf(property)) !== 0);

/** A stage numbers its names so: the properties, the joiners, and then its nouns. */
export const FIRST_JOINER = PROPERTIES.length;
export const FIRST_NOUN = FIRST_JOINER + JOINERS.length;

const OBJECT_BITS = 15;

/** A rule as one number, from the numbers of its names. */
export const ruleCode = (subject: number, object: number): number =>
  (subject << OBJECT_BITS) | object;
const subjectIn = (code: number): number => code >> OBJECT_BITS;
const objectIn = (code: number): number => code & ((1 << OBJECT_BITS) - 1);

export const ruleIn = (names: readonly string[], code: number): Rule => ({
  subject: names[subjectIn(code)] ?? '',
  object: names[objectIn(code)] ?? '',
});

export interface Rulebook {
  /** The code of every rule as it was read, repeats and all. */
  said: readonly number[];
  /** Each noun's properties, as a mask. */
  properties: readonly number[];
  /** The properties that any noun has. */
  inUse: number;
  /** What each noun turns into, in the order of the names; `null` if none turns into anything. */
  targets: ReadonlyMap<number, readonly number[]> | null;
}

function targetsOf(said: readonly number[]): Rulebook['targets'] {
  const changes = said.filter((code) => objectIn(code) >= FIRST_NOUN);
  if (changes.length === 0) return null;
  const targets = new Map<number, number[]>();
  for (const code of changes.sort((a, b) => a - b)) {
    const nouns = targets.get(subjectIn(code)) ?? [];
    if (nouns.at(-1) !== objectIn(code)) nouns.push(objectIn(code));
    targets.set(subjectIn(code), nouns);
  }
  // `A IS A` forbids any change.
  for (const [noun, nouns] of targets) if (nouns.includes(noun)) targets.delete(noun);
  return targets.size > 0 ? targets : null;
}

export function createRulebook(said: readonly number[], nameCount: number): Rulebook {
  const properties: number[] = [];
  for (let name = 0; name < nameCount; name++) properties.push(0);
  let inUse = 0;
  for (const code of said) {
    if (objectIn(code) >= FIRST_JOINER) continue;
    const bit = 1 << objectIn(code);
    properties[subjectIn(code)] = (properties[subjectIn(code)] ?? 0) | bit;
    inUse |= bit;
  }
  return { said, properties, inUse, targets: targetsOf(said) };
}

export const NO_RULES = createRulebook([], 0);
