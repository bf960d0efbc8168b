// Every glyph is filtered here before it reaches a cell, so that no text can move the cursor, start
// an escape sequence, or be wider or narrower than one cell.
import { eastAsianWidth } from 'get-east-asian-width';

const QUESTION_MARK = 0x3f;

/**
 * Control and format characters, combining marks, separators and emoji do not fill exactly one
 * cell.
 */
const UNPRINTABLE = /[\p{C}\p{M}\p{Zl}\p{Zp}\p{Emoji_Presentation}\u1160-\u11ff\ud7b0-\ud7ff]/u;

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
  o: '●○◇♡',
  '.': '…░',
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

/** The game's own glyphs (box drawing to geometric shapes, and braille) are known to be safe. */
const isDrawingGlyph = (codePoint: number): boolean =>
  (codePoint >= 0x2500 && codePoint < 0x25fd) || codePoint >> 8 === 0x28;

const isNarrow = (codePoint: number): boolean =>
  eastAsianWidth(codePoint) === 1 && !UNPRINTABLE.test(String.fromCodePoint(codePoint));

/**
 * Caches the results of `toSingleWidthGlyph`, for code points up to the end of the symbol blocks.
 */
const SINGLE_WIDTH_CACHE = new Uint16Array(0x2c00);

/** Returns the code point if it prints in exactly one cell, and otherwise that of `?`. */
export function toSingleWidthGlyph(codePoint: number): number {
  if (isPlainAscii(codePoint) || isDrawingGlyph(codePoint)) return codePoint;
  if (codePoint >= SINGLE_WIDTH_CACHE.length)
    return isNarrow(codePoint) ? codePoint : QUESTION_MARK;
  return (SINGLE_WIDTH_CACHE[codePoint] ||= isNarrow(codePoint) ? codePoint : QUESTION_MARK);
}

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
