export const QUESTION_MARK = 0x3f;

/** Each ASCII character, with the Unicode glyphs that it replaces in ASCII mode. */
const ASCII_REPLACEMENTS: Readonly<Record<string, string>> = {
  '-': '·–—−─━╌▱▃▄',
  '=': '═≡',
  '|': '│┃║┤├▏▕',
  '+': '┌┐└┘╭╮╰╯┏┓┗┛╔╗╚╝┬┴┼╋',
  x: '×╳',
  '>': '→▸▶►›»',
  '<': '←◂◀◄‹«',
  '^': '↑▲▴',
  v: '↓▼▾',
  '*': '♥★✦◆•',
  o: '●○◇♡☆',
  '.': '…░□',
  '%': '◐',
  ':': '▒',
  '#': '█▓▰■▀▌▐▅▆▇',
  _: '▁▂',
  '/': '╱',
  '\\': '╲',
  "'": '‘’',
  '"': '“”',
  ' ': '\u00a0',
};

const ASCII_BY_CODE_POINT = new Map(
  Object.entries(ASCII_REPLACEMENTS).flatMap(([ascii, glyphs]) =>
    Array.from(glyphs, (glyph) => [glyph.charCodeAt(0), ascii.charCodeAt(0)] as const),
  ),
);

const isPlainAscii = (codePoint: number): boolean => codePoint >= 0x20 && codePoint < 0x7f;

/**
 * Returns printable ASCII for a code point: itself, a look-alike, its unaccented letter, or `?`.
 */
export function toAsciiGlyph(codePoint: number): number {
  if (isPlainAscii(codePoint)) return codePoint;
  const replacement =
    ASCII_BY_CODE_POINT.get(codePoint) ??
    String.fromCodePoint(codePoint).normalize('NFD').charCodeAt(0);
  return isPlainAscii(replacement) ? replacement : QUESTION_MARK;
}

export const toAsciiText = (text: string): string =>
  Array.from(text, (glyph) => String.fromCharCode(toAsciiGlyph(glyph.codePointAt(0) ?? 0))).join(
    '',
  );
