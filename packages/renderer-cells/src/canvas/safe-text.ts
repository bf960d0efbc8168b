// Every glyph passes through here on its way to a cell, so that no text can move the cursor, open
// an escape sequence, or take any width but one cell.
import type { KeyLabels } from '@void-gladiator/protocol';
import { eastAsianWidth } from 'get-east-asian-width';

const UNKNOWN = 0x3f;

/** Controls, format characters, combining marks, separators and emoji: not one plain cell. */
const UNPRINTABLE = /[\p{C}\p{M}\p{Zl}\p{Zp}\p{Emoji_Presentation}\u1160-\u11ff\ud7b0-\ud7ff]/u;

/** Each ASCII character, and those that it stands in for. */
const STAND_INS: Readonly<Record<string, string>> = {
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

const ASCII_FOR = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, glyphs]) =>
    Array.from(glyphs, (glyph) => [glyph.charCodeAt(0), ascii.charCodeAt(0)] as const),
  ),
);

const isPlainAscii = (codePoint: number): boolean => codePoint >= 0x20 && codePoint < 0x7f;

/** From box drawing to geometric shapes, and braille: the game's own glyphs, known to be safe. */
const isDrawing = (codePoint: number): boolean =>
  (codePoint >= 0x2500 && codePoint < 0x25fd) || codePoint >> 8 === 0x28;

const isNarrow = (codePoint: number): boolean =>
  eastAsianWidth(codePoint) === 1 && !UNPRINTABLE.test(String.fromCodePoint(codePoint));

/** What `narrowGlyph` has answered, for the code points up to the end of the symbols. */
const ANSWERS = new Uint16Array(0x2c00);

/** The code point itself if it prints in one cell, or else `?`. */
export function narrowGlyph(codePoint: number): number {
  if (isPlainAscii(codePoint) || isDrawing(codePoint)) return codePoint;
  if (codePoint >= ANSWERS.length) return isNarrow(codePoint) ? codePoint : UNKNOWN;
  return (ANSWERS[codePoint] ||= isNarrow(codePoint) ? codePoint : UNKNOWN);
}

/** The code point itself if it is printable ASCII, or a stand-in, or its letter without accents. */
export function asciiGlyph(codePoint: number): number {
  if (isPlainAscii(codePoint)) return codePoint;
  const standIn =
    ASCII_FOR.get(codePoint) ?? String.fromCodePoint(codePoint).normalize('NFD').charCodeAt(0);
  return isPlainAscii(standIn) ? standIn : UNKNOWN;
}

/** The cells that `Canvas.text` takes for this text: one for each code point. */
export const widthOf = (text: string): number => Array.from(text).length;

/** The text, cut short with an ellipsis if it is wider than `columns`. */
export function shorten(text: string, columns: number): string {
  const glyphs = Array.from(text);
  if (glyphs.length <= columns) return text;
  return columns < 1 ? '' : `${glyphs.slice(0, columns - 1).join('')}…`;
}

/** Puts the bound key in place of `{dash}` and the like, and `{` for `{{`. Other braces stay as they are. */
export const fillKeys = (text: string, keys: KeyLabels): string =>
  text.replace(/\{\{|\{(\w+)\}/g, (whole, name: string | undefined) => {
    if (name === undefined) return '{';
    return Object.hasOwn(keys, name) ? keys[name as keyof KeyLabels] : whole;
  });
