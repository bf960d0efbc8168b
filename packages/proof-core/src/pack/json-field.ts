// Reads and validates the values in a pack's JSON, tracking each value's path for error messages.
import { countCodePoints } from '@void-gladiator/shared';
import { PackError, quoteForMessage } from './errors.ts';

/** Matches control characters, which a terminal would act on, and unpaired surrogates. */
const CONTROL = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/u;

/** A value in a pack's JSON, with its location. */
export interface JsonField {
  /** `undefined` if the JSON omits the field. */
  value: unknown;
  path: string;
  /** The id of the level that contains the field, if any. */
  level: string | null;
}

/** Throws a `PackError` that names the field's location and the cause. */
export function rejectField({ path, level }: JsonField, code: string, cause: string): never {
  const location =
    level === null ? `At ${path || 'the top'}` : `In level ${quoteForMessage(level)}, at ${path}`;
  throw new PackError({ code, path, message: `${location}: ${cause}.` }, cause);
}

function rejectType(field: JsonField, expected: string): never {
  if (field.value === undefined)
    rejectField(field, 'missing_field', `this is missing, and should be ${expected}`);
  rejectField(field, 'wrong_type', `this should be ${expected}`);
}

export const isFieldPresent = (field: JsonField): boolean => field.value !== undefined;

export const readOptional = <T>(field: JsonField, read: (field: JsonField) => T, fallback: T): T =>
  isFieldPresent(field) ? read(field) : fallback;

export function toChildPath(parentPath: string, key: string): string {
  const step = /^[a-z]\w{0,39}$/i.test(key) ? `.${key}` : `[${quoteForMessage(key)}]`;
  return `${parentPath}${step}`.replace(/^\./, '');
}

const childField = ({ path, level }: JsonField, key: string, value: unknown): JsonField => ({
  value,
  path: toChildPath(path, key),
  level,
});

export function readEntries(field: JsonField): [string, JsonField][] {
  const { value } = field;
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    rejectType(field, 'an object in braces');
  }
  return Object.entries(value).map(([key, each]) => [key, childField(field, key, each)]);
}

const isNamed = (key: string, name: string): boolean =>
  key.toLowerCase().replace('colour', 'color') === name.toLowerCase();

/** Finds one field of an object, in any letter case, without checking the other fields. */
export const getField = (parent: JsonField, name: string): JsonField =>
  readEntries(parent).find(([key]) => isNamed(key, name))?.[1] ??
  childField(parent, name, undefined);

/** Returns a getter for an object's fields, in any letter case. Rejects any not in `names`. */
export function readKnownFields<Name extends string>(
  parent: JsonField,
  names: readonly Name[],
): (name: Name) => JsonField {
  const found = new Map<Name, JsonField>();
  for (const [key, field] of readEntries(parent)) {
    const name = names.find((each) => isNamed(key, each));
    if (name === undefined) {
      rejectField(
        field,
        'unknown_field',
        `${quoteForMessage(key)} is not one of the fields ${names.join(', ')}`,
      );
    }
    if (found.has(name)) rejectField(field, 'duplicate', `${name} is given twice`);
    found.set(name, field);
  }
  return (name) => found.get(name) ?? childField(parent, name, undefined);
}

export function rejectIfOverLimit(
  field: JsonField,
  count: number,
  max: number,
  unit: string,
): void {
  if (count > max) rejectField(field, 'too_large', `${count} ${unit} are over the limit of ${max}`);
}

export function readList(field: JsonField, max: number, unit: string): JsonField[] {
  if (!Array.isArray(field.value)) rejectType(field, `a list of ${unit}`);
  rejectIfOverLimit(field, field.value.length, max, unit);
  const { path, level } = field;
  return Array.from(field.value, (value: unknown, index) => ({
    value,
    path: `${path}[${index}]`,
    level,
  }));
}

/** Reads a list, or one item without brackets. A missing field is an empty list. */
export function readOneOrList(field: JsonField, max: number, unit: string): JsonField[] {
  if (Array.isArray(field.value)) return readList(field, max, unit);
  return isFieldPresent(field) ? [field] : [];
}

export function readString(field: JsonField): string {
  return typeof field.value === 'string' ? field.value : rejectType(field, 'text in quotes');
}

/** Reads one line of text to show to the player. Runs of white space become one space. */
export function readDisplayText(field: JsonField, maxCharacters: number): string {
  const text = readString(field).replace(/\s+/g, ' ').trim();
  rejectIfOverLimit(field, countCodePoints(text), maxCharacters, 'characters');
  if (CONTROL.test(text))
    rejectField(field, 'bad_text', `${quoteForMessage(text)} holds a control character`);
  return text;
}

export const readLowerCaseName = (field: JsonField): string =>
  readString(field).trim().toLowerCase();

export function readChoice<Choice extends string>(
  field: JsonField,
  choices: readonly Choice[],
  code: string,
): Choice {
  const expected = `one of ${choices.join(', ')}`;
  if (typeof field.value !== 'string') rejectType(field, expected);
  const name = readLowerCaseName(field);
  return (
    choices.find((choice) => choice === name) ??
    rejectField(field, code, `${quoteForMessage(name)} is not ${expected}`)
  );
}

export function readInteger(field: JsonField, min: number): number {
  const { value } = field;
  if (typeof value === 'number' && Number.isInteger(value) && value >= min) return value;
  rejectType(
    field,
    `a whole number from ${min}${typeof value === 'string' ? ', with no quotes' : ''}`,
  );
}
