import type { Rgb } from '@void-gladiator/protocol';
import {
  compileSprite,
  OUTLINE_COLOR,
  spriteWidth,
  type Picture,
} from '@void-gladiator/renderer-pixels';
import type { Vec } from '@void-gladiator/shared';
import { drawPicture } from './draw.ts';
import { FONT_HEIGHT, toGlyphs } from './font.ts';

export interface TextStyle {
  color: Rgb;
  bold?: boolean;
  /** An outline makes the text a pixel larger on each side. */
  outlined?: boolean;
  /** A longer text is cut, and ends in dots. */
  maxWidth?: number;
}

/** Repeats the first pixel of each stroke, so that the gaps in a letter stay open. */
const embolden = (row: string): string => `${row}.`.replaceAll('#.', '##');

function spell(text: string, { bold, maxWidth = Infinity }: TextStyle): string[] {
  const toLetters = (part: string): (readonly string[])[] =>
    toGlyphs(part).map((glyph) => (bold ? glyph.map(embolden) : glyph));
  const widthOf = (glyphs: (readonly string[])[]): number =>
    glyphs.reduce((sum, glyph) => sum + spriteWidth(glyph) + 1, -1);
  const letters = toLetters(text);
  if (widthOf(letters) > maxWidth) {
    const dots = toLetters('...');
    while (letters.length > 0 && widthOf([...letters, ...dots]) > maxWidth) letters.pop();
    letters.push(...dots);
  }
  return Array.from({ length: FONT_HEIGHT }, (_, y) => letters.map((glyph) => glyph[y]).join('.'));
}

/** Returns a line of text as a picture. */
export const paintText = (text: string, style: TextStyle): Picture =>
  compileSprite(
    spell(text, style),
    { '#': style.color },
    { scale: 1, outline: style.outlined ? OUTLINE_COLOR : null },
  );

/** Draws pictures side by side from `at`. A number is a gap. Returns the x at which they end. */
export function drawRow(picture: Picture, items: readonly (Picture | number)[], at: Vec): number {
  let { x } = at;
  for (const item of items) {
    if (typeof item !== 'number') drawPicture(picture, item, { x, y: at.y });
    x += rowWidth([item]);
  }
  return x;
}

export const rowWidth = (items: readonly (Picture | number)[]): number =>
  items.reduce<number>((sum, item) => sum + (typeof item === 'number' ? item : item.width), 0);

/** Draws a picture with the middle of its top edge `at` a pixel. */
export const drawCentred = (picture: Picture, item: Picture, at: Vec): void =>
  drawPicture(picture, item, { x: at.x - (item.width >> 1), y: at.y });
