import { escapeControlCharacters, toUnicodeEscape } from '@void-gladiator/shared';

/** Replaces everything but printable ASCII with `\uXXXX` escapes. */
export const escapeNonAscii = (text: string): string => text.replace(/[^ -~]/g, toUnicodeEscape);

/** Escapes every control character but the line breaks. */
export const escapeLines = (text: string): string =>
  text.split('\n').map(escapeControlCharacters).join('\n');
