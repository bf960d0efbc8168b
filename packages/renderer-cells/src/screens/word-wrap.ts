import type { CellStyle } from '../canvas/canvas.ts';
import { textWidth } from '../canvas/text-width.ts';
import { styledSpan, type StyledLine } from './styled-line.ts';

const LIST_SEPARATOR = ' · ';

function splitIntoChunks(word: string, width: number): string[] {
  const glyphs = Array.from(word);
  return Array.from({ length: Math.ceil(glyphs.length / width) }, (_, index) =>
    glyphs.slice(index * width, (index + 1) * width).join(''),
  );
}

/** Puts as many parts on each line as fit, with `separator` between them. */
function packLines(parts: readonly string[], separator: string, width: number): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const last = lines.at(-1);
    if (last === undefined || textWidth(last + separator + part) > width) lines.push(part);
    else lines[lines.length - 1] = last + separator + part;
  }
  return lines;
}

function wrapWords(text: string, width: number): string[] {
  const words = text.split(' ').flatMap((word) => splitIntoChunks(word, Math.max(1, width)));
  return packLines(words, ' ', width);
}

/**
 * Wraps text to a width. It breaks at a list's " · " if it can, at a space if a list item is wider
 * than a line, and inside a word only if the word is too. Empty text gives no lines.
 */
export function wrapText(text: string, width: number): string[] {
  if (text !== '' && textWidth(text) <= width) return [text];
  const lines = packLines(text.split(LIST_SEPARATOR), LIST_SEPARATOR, width);
  return lines.flatMap((line) => wrapWords(line, width));
}

export const wrapStyledText = (text: string, style: CellStyle, width: number): StyledLine[] =>
  wrapText(text, width).map((line) => [styledSpan(line, style)]);
