import type { Style } from '../canvas/canvas.ts';
import { widthOf } from '../canvas/safe-text.ts';
import { span, type Line } from './line.ts';

function chunksOf(word: string, width: number): string[] {
  const glyphs = Array.from(word);
  return Array.from({ length: Math.ceil(glyphs.length / width) }, (_, index) =>
    glyphs.slice(index * width, (index + 1) * width).join(''),
  );
}

/** Breaks at spaces, and inside a word only if it is wider than a line. No text gives no lines. */
export function wrap(text: string, width: number): string[] {
  if (text !== '' && widthOf(text) <= width) return [text];
  const lines: string[] = [];
  for (const word of text.split(' ').flatMap((each) => chunksOf(each, Math.max(1, width)))) {
    const last = lines.at(-1);
    if (last === undefined || widthOf(last) + 1 + widthOf(word) > width) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  // A line break parts a list's items as well as its dot does.
  return lines.map((line) => line.replace(/^· | ·$/g, ''));
}

export const wrappedLines = (text: string, style: Style, width: number): Line[] =>
  wrap(text, width).map((line) => [span(line, style)]);
