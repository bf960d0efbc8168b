import type { Block } from '@void-gladiator/protocol';
import { fillKeys, shorten, widthOf } from '../../canvas/safe-text.ts';
import { span, type Line, type Room } from '../line.ts';
import { TONES } from '../tones.ts';
import { wrappedLines } from '../wrap.ts';

type Text = Extract<Block, { type: 'text' | 'line' }>;

const MAX_SINGLE_LINE = 72;
const PARAGRAPH_WIDTH = 60;

export function textWidth({ text }: Text, { keys }: Room): number {
  const oneLine = widthOf(fillKeys(text, keys));
  return oneLine <= MAX_SINGLE_LINE ? oneLine : PARAGRAPH_WIDTH;
}

export const textLines = ({ text, tone }: Text, { keys, width }: Room): Line[] =>
  wrappedLines(fillKeys(text, keys), TONES[tone], width);

export const singleLine = ({ text, tone }: Text, { keys, fullWidth }: Room): Line => [
  span(shorten(fillKeys(text, keys), fullWidth), TONES[tone]),
];
