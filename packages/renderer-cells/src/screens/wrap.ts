import type { Style } from '../canvas/canvas.ts';
import { widthOf } from '../canvas/safe-text.ts';
import { span, type Line } from './line.ts';

const LIST_DOT = ' · ';

function chunksOf(word: string, width: number): string[] {
  const glyphs = Array.from(word);
  return Array.from({ length: Math.ceil(glyphs.length / width) }, (_, index) =>
    glyphs.slice(index * width, (index + 1) * width).join(''),
  );
}

/** Puts as many parts on each line as fit, with `joint` between them. */
function fill(parts: readonly string[], joint: string, width: number): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const last = lines.at(-1);
    if (last === undefined || widthOf(last + joint + part) > width) lines.push(part);
    else lines[lines.length - 1] = last + joint + part;
  }
  return lines;
}

function wrapWords(text: string, width: number): string[] {
  const words = text.split(' ').flatMap((word) => chunksOf(word, Math.max(1, width)));
  return fill(words, ' ', width);
}

/**
 * Breaks in place of a list's dot. It breaks at a space only in an item that is wider than a line,
 * and inside a word only if that is. No text gives no lines.
 */
export function wrap(text: string, width: number): string[] {
  if (text !== '' && widthOf(text) <= width) return [text];
  const lines = fill(text.split(LIST_DOT), LIST_DOT, width);
  return lines.flatMap((line) => wrapWords(line, width));
}

export const wrappedLines = (text: string, style: Style, width: number): Line[] =>
  wrap(text, width).map((line) => [span(line, style)]);
