// Steps through a pack's JSON, keeping the place of each value for the message that refuses it.
import { BadPack, quote } from './problem.ts';

/** What a terminal would obey rather than show, and half a character. */
const CONTROL = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/u;

export interface Field {
  /** `undefined` if it was left out. */
  value: unknown;
  path: string;
  /** The id of the level that it is in. */
  level: string | null;
}

export function refuse({ path, level }: Field, code: string, cause: string): never {
  const place = level === null ? `At ${path || 'the top'}` : `In level ${quote(level)}, at ${path}`;
  throw new BadPack({ code, path, message: `${place}: ${cause}.` });
}

function refuseType(field: Field, wanted: string): never {
  if (field.value === undefined) refuse(field, 'missing_field', `${wanted} is missing`);
  refuse(field, 'wrong_type', `this should be ${wanted}`);
}

export const isGiven = (field: Field): boolean => field.value !== undefined;

export const optional = <T>(field: Field, read: (field: Field) => T, otherwise: T): T =>
  isGiven(field) ? read(field) : otherwise;

function member(parent: Field, key: string, value: unknown): Field {
  const step = /^[a-z]\w{0,39}$/i.test(key) ? `.${key}` : `[${quote(key)}]`;
  return { ...parent, value, path: `${parent.path}${step}`.replace(/^\./, '') };
}

export function entriesOf(field: Field): [string, Field][] {
  const { value } = field;
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    refuseType(field, 'an object in braces');
  }
  return Object.entries(value).map(([key, each]) => [key, member(field, key, each)]);
}

const isNamed = (key: string, name: string): boolean =>
  key.toLowerCase().replace('colour', 'color') === name.toLowerCase();

/** One field of an object, whatever else it holds. */
export const fieldOf = (parent: Field, name: string): Field =>
  entriesOf(parent).find(([key]) => isNamed(key, name))?.[1] ?? member(parent, name, undefined);

/** The fields of an object that may hold no others. Their names are read in any letter case. */
export function fieldsOf<Name extends string>(
  parent: Field,
  names: readonly Name[],
): (name: Name) => Field {
  const found = new Map<Name, Field>();
  for (const [key, field] of entriesOf(parent)) {
    const name = names.find((each) => isNamed(key, each));
    if (name === undefined) {
      refuse(field, 'unknown_field', `${quote(key)} is not one of the fields ${names.join(', ')}`);
    }
    if (found.has(name)) refuse(field, 'duplicate', `${name} is given twice`);
    found.set(name, field);
  }
  return (name) => found.get(name) ?? member(parent, name, undefined);
}

export function checkCount(field: Field, count: number, most: number, unit: string): void {
  if (count > most) refuse(field, 'too_large', `${count} ${unit} are over the limit of ${most}`);
}

export function itemsOf(field: Field, most: number, unit: string): Field[] {
  if (!Array.isArray(field.value)) refuseType(field, `a list of ${unit}`);
  checkCount(field, field.value.length, most, unit);
  return field.value.map((value, index) => ({ ...field, value, path: `${field.path}[${index}]` }));
}

export function stringOf(field: Field): string {
  return typeof field.value === 'string' ? field.value : refuseType(field, 'text in quotes');
}

/** One line for the player to read. */
export function textOf(field: Field, mostCharacters: number): string {
  const text = stringOf(field).replace(/\s+/g, ' ').trim();
  checkCount(field, [...text].length, mostCharacters, 'characters');
  if (CONTROL.test(text)) refuse(field, 'bad_text', `${quote(text)} holds a control character`);
  return text;
}

/** A name whose letter case does not matter. */
export const nameOf = (field: Field): string => stringOf(field).trim().toLowerCase();

export function wholeNumberOf(field: Field, least: number): number {
  const { value } = field;
  if (typeof value === 'number' && Number.isInteger(value) && value >= least) return value;
  refuseType(field, `a whole number from ${least}`);
}
