/** Control characters, those that are invisible or reorder a line, and spaces but the plain one. */
const INVISIBLE = /(?! )[\p{Cc}\p{Cf}\p{Cs}\p{Z}]/gu;

/** Makes a file's text safe to quote in a message, by writing what cannot be seen as `\uXXXX`. */
export const escapeInvisible = (text: string): string =>
  text.replace(INVISIBLE, (each) => `\\u${each.codePointAt(0)?.toString(16).padStart(4, '0')}`);
