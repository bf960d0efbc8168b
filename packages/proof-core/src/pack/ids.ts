import { type Field, refuse, textOf } from './field.ts';
import { PACK_LIMITS } from './limits.ts';
import { quote } from './problem.ts';

/** An id is shown as it was written, and compared in any letter case. */
export const isSameId = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

export function readId(field: Field): string {
  const id = textOf(field, PACK_LIMITS.idLength);
  if (id === '') refuse(field, 'bad_id', 'an id cannot be empty');
  if (id.includes('/')) refuse(field, 'bad_id', `the id ${quote(id)} cannot hold a slash`);
  return id;
}
