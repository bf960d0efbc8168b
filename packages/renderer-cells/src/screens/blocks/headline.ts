import type { Rgb, ScreenBlock, SpriteRows } from '@void-gladiator/protocol';
import {
  fillPicture,
  mixColors,
  spriteWidth,
  TRANSPARENT,
  type Picture,
} from '@void-gladiator/renderer-pixels';
import { hasManyColors, type ColorDepth } from '../../canvas/canvas.ts';
import { THEME } from '../../canvas/theme.ts';
import { PIXELS_PER_ROW } from '../../pixel-arena/half-blocks.ts';
import { doubleSmoothly, layOutPicture } from '../pictures/picture.ts';
import {
  maxLineWidth,
  styledSpan,
  type BlockLayoutContext,
  type StyledLine,
} from '../styled-line.ts';
import { spellInBlockLetters } from './headline-letters.ts';

type HeadlineBlock = Extract<ScreenBlock, { type: 'headline' }>;
export type Gradient = readonly [top: Rgb, bottom: Rgb];

const GRADIENTS: Record<HeadlineBlock['tone'], Gradient> = {
  gold: [0xfff6b0, 0xff9a2a],
  danger: [0xff8a7a, 0xc41e3a],
  accent: [0xb4faff, 0x14b4e6],
};
const SHADOW_FADE = 0.7;

/** A row of pixels below the letters holds their shadow, if there are colours enough for one. */
export function paintLetters(
  pixels: SpriteRows,
  [top, bottom]: Gradient,
  colors: ColorDepth,
): Picture {
  const shadow = hasManyColors(colors) ? mixColors(bottom, THEME.void, SHADOW_FADE) : TRANSPARENT;
  return fillPicture(spriteWidth(pixels), pixels.length + PIXELS_PER_ROW, (x, y) => {
    if (pixels[y]?.[x] === '#') return mixColors(top, bottom, y / pixels.length);
    return pixels[y - 1]?.[x] === '#' ? shadow : TRANSPARENT;
  });
}

/** A headline at its largest. */
export const paintHeadline = (text: string, tone: HeadlineBlock['tone']): Picture =>
  paintLetters(doubleSmoothly(spellInBlockLetters(text)), GRADIENTS[tone], 'truecolor');

/** Each pixel is two characters wide, and so about square. A blank row follows. */
const asciiLetters = (pixels: SpriteRows, [top, bottom]: Gradient): StyledLine[] => [
  ...pixels.map((row, y) => [
    styledSpan(row.replaceAll('#', '##').replaceAll('.', '  '), {
      fg: mixColors(top, bottom, y / pixels.length),
      bold: true,
    }),
  ]),
  [],
];

/** Lays out a headline in the largest letters that fit, or not at all. */
export function layOutHeadline(
  { text, tone }: HeadlineBlock,
  space: BlockLayoutContext,
): StyledLine[] {
  if (!space.isLarge) return [];
  const pixels = spellInBlockLetters(text);
  const sizes = space.ascii
    ? [asciiLetters(pixels, GRADIENTS[tone])]
    : [doubleSmoothly(pixels), pixels].map((each) =>
        layOutPicture(paintLetters(each, GRADIENTS[tone], space.colors), space),
      );
  return (
    sizes.find((lines) => lines.length <= space.height && maxLineWidth(lines) <= space.fullWidth) ??
    []
  );
}
