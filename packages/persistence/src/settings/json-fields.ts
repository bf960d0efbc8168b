// Reads the fields of hand-edited JSON, where one name has many spellings:
// `autoFire`, `Auto-fire`, `AUTO_FIRE`.
import { DIRECTIONS } from '@void-gladiator/protocol';
import { abbreviate, escapeInvisible } from '@void-gladiator/shared';
import { getNodeValue, type Node } from 'jsonc-parser';

/** One `"name": value` pair of an object. */
export interface JsonField {
  spelling: string;
  /** Where the name starts in the text. */
  offset: number;
  valueNode: Node;
}

/** `offset` is where in the text the problem is. */
export type ReportProblem = (problem: string, offset: number) => void;

const MAX_QUOTE_LENGTH = 40;

/** The names on the screen that differ from the file's by more than their spelling. */
const SCREEN_NAMES = new Map([
  ['arrowkeys', 'arrows'],
  ['keys', 'bindings'],
  ...DIRECTIONS.map((direction) => [`move${direction}`, direction] as const),
]);

/** Returns the same string for every accepted spelling of a name or value. */
export const normalizeSpelling = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll('colour', 'color')
    .replace(/(?<=\p{L})[-_]|[\s%]/gu, '');

function normalizeName(name: string): string {
  const spelling = normalizeSpelling(name);
  return SCREEN_NAMES.get(spelling) ?? spelling;
}

/** Returns a value as JSON, shortened to fit in a notice. */
export function quoteForNotice(value: unknown): string {
  const text = JSON.stringify(value);
  return escapeInvisible(abbreviate(text, MAX_QUOTE_LENGTH));
}

export const getFieldValue = ({ valueNode }: JsonField): unknown => getNodeValue(valueNode);

/** Lists an object's fields in the order of the text, with any repeats. */
export const listFields = (object: Node | undefined): JsonField[] =>
  (object?.type === 'object' ? (object.children ?? []) : []).flatMap(({ children = [] }) => {
    const [name, valueNode] = children;
    return name && valueNode
      ? [{ spelling: String(name.value), offset: name.offset, valueNode }]
      : [];
  });

/** Returns the last field that has this name in any spelling. */
export const findField = (object: Node | undefined, name: string): JsonField | undefined =>
  listFields(object).findLast(({ spelling }) => normalizeName(spelling) === normalizeName(name));

/** Returns the fields in `names`, and reports unknown and repeated fields. */
export function pickKnownFields<Name extends string>(
  object: Node | undefined,
  names: readonly Name[],
  reportProblem: ReportProblem,
): Map<Name, JsonField> {
  const namesBySpelling = new Map(names.map((name) => [normalizeName(name), name]));
  const found = new Map<Name, JsonField>();
  for (const field of listFields(object)) {
    const { spelling, offset } = field;
    const name = namesBySpelling.get(normalizeName(spelling));
    if (name === undefined) {
      reportProblem(`${quoteForNotice(spelling)} is not a known name, and is ignored.`, offset);
      continue;
    }
    if (found.has(name)) reportProblem(`${name} is given twice. The last one counts.`, offset);
    found.set(name, field);
  }
  return found;
}
