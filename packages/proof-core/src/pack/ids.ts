import { type JsonField, rejectField, readDisplayText } from './json-field.ts';
import { PACK_LIMITS } from './limits.ts';
import { quoteForMessage } from './errors.ts';

/** Pack and level ids are shown as written, but compared without regard to letter case. */
export const isSameId = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** A file may hold an accent after its letter, where a keyboard types the two as one character. */
export const matchesTypedId = (id: string, typed: string): boolean =>
  isSameId(id.normalize(), typed.trim().normalize());

export function readPackOrLevelId(field: JsonField): string {
  const id = readDisplayText(field, PACK_LIMITS.idLength);
  if (id === '') rejectField(field, 'bad_id', 'an id cannot be empty');
  if (id.includes('/'))
    rejectField(field, 'bad_id', `the id ${quoteForMessage(id)} cannot hold a slash`);
  return id;
}
