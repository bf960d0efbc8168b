// People type a name or a value in many ways: `autoFire`, `Auto-fire`, `AUTO_FIRE`.

export type Fields = Record<string, unknown>;

const MAX_QUOTE_LENGTH = 40;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The same for all spellings of one word. */
export const fold = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll('colour', 'color')
    .replace(/(?<=\p{L})[-_]|[\s%]/gu, '');

/** What was typed, short enough for a notice. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}...` : text;
}

/** The fields that have one of these names. Any other, or one given twice, is a problem. */
export function fieldsNamed<Name extends string>(
  fields: Fields,
  names: readonly Name[],
  complain: (problem: string) => void,
): Map<Name, unknown> {
  const found = new Map<Name, unknown>();
  for (const [typed, value] of Object.entries(fields)) {
    const name = names.find((each) => fold(each) === fold(typed));
    if (name === undefined) complain(`${quote(typed)} is not a known name, and is ignored.`);
    else if (found.has(name)) complain(`${name} is given twice. The last one counts.`);
    if (name !== undefined) found.set(name, value);
  }
  return found;
}

export const fieldNamed = (fields: Fields, name: string): unknown =>
  Object.entries(fields).findLast(([typed]) => fold(typed) === fold(name))?.[1];

/** Each change goes under the spelling that is already there. Other fields stay as they are. */
export function withFields(fields: Fields, changes: Fields): Fields {
  const typedNames = Object.keys(fields);
  const entries = Object.entries(changes).map(([name, value]) => [
    typedNames.findLast((typed) => fold(typed) === fold(name)) ?? name,
    value,
  ]);
  return { ...fields, ...Object.fromEntries(entries) };
}
