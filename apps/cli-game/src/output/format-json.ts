import { escapeControlCharacters } from '@void-gladiator/shared';

/** `JSON.stringify` does not escape the C1 control characters, which some terminals act on. */
export const formatJson = (value: unknown): string =>
  JSON.stringify(value, null, 2).split('\n').map(escapeControlCharacters).join('\n');
