import { textWidth, toClusters, truncateText } from '@void-gladiator/ui';
import type { CellStyle } from '../canvas/canvas.ts';
import { styledSpan, type StyledLine } from './styled-line.ts';

const LIST_SEPARATOR = ' · ';
/** Chinese, Japanese and Thai have few spaces, but a line must not start or end with these. */
const NEVER_FIRST = /[、。，．：；！？）］｝」』】》〉〕・ー々っゃゅょッャュョ｡｣､ะาๆ]/;
const NEVER_LAST = /[（［｛「『【《〈〔｢เแโใไ]/;

/** Puts as many parts on each line as fit, with `separator` between them. */
function packLines(parts: readonly string[], separator: string, width: number): string[] {
  const lines: string[] = [];
  let used = Infinity;
  for (const part of parts) {
    used += separator.length + textWidth(part);
    if (used <= width) {
      lines[lines.length - 1] += separator + part;
    } else {
      lines.push(part);
      used = textWidth(part);
    }
  }
  return lines;
}

/** Splits a word that is wider than a line into lines, between its characters. */
function breakWord(word: string, width: number): string[] {
  if (textWidth(word) <= width) return word === '' ? [] : [word];
  const parts: string[] = [];
  let previous = '';
  for (const { text } of toClusters(word)) {
    const joined = parts.at(-1) + text;
    const isTied = previous !== '' && (NEVER_FIRST.test(text) || NEVER_LAST.test(previous));
    if (isTied && textWidth(joined) <= width) parts[parts.length - 1] = joined;
    else parts.push(truncateText(text, width));
    previous = text;
  }
  return packLines(parts, '', width);
}

function wrapWords(text: string, width: number): string[] {
  const words = text.split(' ').flatMap((word) => breakWord(word, Math.max(1, width)));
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
