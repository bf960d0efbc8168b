import { INVISIBLE_CHARACTERS } from '@void-gladiator/protocol/wire';

/**
 * Makes text safe to print: collapses white space, and removes control and invisible characters.
 */
export const sanitizeText = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(INVISIBLE_CHARACTERS, '').normalize().trim();
