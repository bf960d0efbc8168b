// Text from a file or a peer must not contain control characters, because a terminal would run them
// as escape sequences.
import * as v from 'valibot';

const CONTROL_CHARACTERS = /\p{Cc}/gu;

/** Replaces each control character with a space. */
export const replaceControlCharacters = (text: string): string =>
  text.replace(CONTROL_CHARACTERS, ' ');

export const isPrintable = (text: string): boolean => text.search(CONTROL_CHARACTERS) < 0;

/** A schema for a string of limited length with no control characters. */
export const printableTextSchema = (
  minLength: number,
  maxLength: number,
): v.GenericSchema<string> =>
  v.pipe(v.string(), v.minLength(minLength), v.maxLength(maxLength), v.check(isPrintable));
