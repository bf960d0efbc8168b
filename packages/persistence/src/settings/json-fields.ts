// Reads and updates hand-edited JSON, where one name has many spellings:
// `autoFire`, `Auto-fire`, `AUTO_FIRE`.

export type JsonFields = Record<string, unknown>;

const MAX_QUOTE_LENGTH = 40;

export const isJsonObject = (value: unknown): value is JsonFields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Returns the same string for every accepted spelling of a name or value. */
export const normalizeSpelling = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll('colour', 'color')
    .replace(/(?<=\p{L})[-_]|[\s%]/gu, '');

/** Returns a value as JSON, shortened to fit in a notice. */
export function quoteForNotice(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}...` : text;
}

/** Returns the values of the fields in `names`, and reports unknown and repeated fields. */
export function pickKnownFields<Name extends string>(
  fields: JsonFields,
  names: readonly Name[],
  reportProblem: (problem: string) => void,
): Map<Name, unknown> {
  const found = new Map<Name, unknown>();
  for (const [spelling, value] of Object.entries(fields)) {
    const name = names.find((each) => normalizeSpelling(each) === normalizeSpelling(spelling));
    if (name === undefined)
      reportProblem(`${quoteForNotice(spelling)} is not a known name, and is ignored.`);
    else if (found.has(name)) reportProblem(`${name} is given twice. The last one counts.`);
    if (name !== undefined) found.set(name, value);
  }
  return found;
}

/** Returns the value of the last field that has this name in any spelling. */
export const findField = (fields: JsonFields, name: string): unknown =>
  Object.entries(fields).findLast(
    ([spelling]) => normalizeSpelling(spelling) === normalizeSpelling(name),
  )?.[1];

/** Returns `fields` with `changes` applied. A changed field keeps the spelling that it had. */
export function mergeFields(fields: JsonFields, changes: JsonFields): JsonFields {
  const spellings = Object.keys(fields);
  const entries = Object.entries(changes).map(([name, value]) => [
    spellings.findLast((spelling) => normalizeSpelling(spelling) === normalizeSpelling(name)) ??
      name,
    value,
  ]);
  return { ...fields, ...Object.fromEntries(entries) };
}
