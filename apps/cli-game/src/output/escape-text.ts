/** Control characters, line separators, and the marks that change the direction of text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

const escaped = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Replaces each character that a terminal would act on, rather than show, with its `\uXXXX` escape. */
export const escapeControlCharacters = (text: string): string => text.replace(UNPRINTABLE, escaped);

/** Replaces everything but printable ASCII with `\uXXXX` escapes. */
export const escapeNonAscii = (text: string): string => text.replace(/[^ -~]/g, escaped);
