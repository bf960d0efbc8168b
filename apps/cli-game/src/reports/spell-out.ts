/** Controls, line separators, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

const escaped = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Spells out, as JSON escapes, the characters that a terminal would obey rather than show. */
export const spellOut = (text: string): string => text.replace(UNPRINTABLE, escaped);

export const spellOutAscii = (text: string): string => text.replace(/[^ -~]/g, escaped);
