import { escapeLines } from './escape-text.ts';

/** `JSON.stringify` does not escape the C1 control characters, which some terminals act on. */
export const formatJson = (value: unknown): string => escapeLines(JSON.stringify(value, null, 2));
