// The small pixel pictures on screens: the logo, headlines, emblems and portraits.
import type { Rgb, SpriteRows } from '@void-gladiator/protocol';
import { pixelAt, TRANSPARENT, type Picture } from '@void-gladiator/renderer-pixels';
import { hasManyColors, type ColorDepth } from '../../canvas/canvas.ts';
import { PIXELS_PER_ROW } from '../../pixel-arena/half-blocks.ts';
import {
  blankSpan,
  styledSpan,
  type BlockLayoutContext,
  type StyledLine,
  type StyledSpan,
} from '../styled-line.ts';

/** Scales pixel art to twice its size, and smooths its diagonals. */
export function doubleSmoothly(pixels: SpriteRows): SpriteRows {
  const at = (x: number, y: number): string => pixels[y]?.[x] ?? '.';
  const quarter = (x: number, y: number, dx: number, dy: number): string => {
    const beside = at(x + dx, y);
    if (beside === '.') return beside;
    const isStep = beside === at(x, y + dy) && at(x + dx, y + dy) === beside;
    const isSlope = at(x - dx, y + dy) === '.' || at(x + dx, y - dy) === '.';
    return isStep && isSlope ? beside : '.';
  };
  return pixels.flatMap((row, y) =>
    [-1, 1].map((dy) =>
      Array.from(row, (pixel, x) =>
        pixel === '.' ? quarter(x, y, -1, dy) + quarter(x, y, 1, dy) : pixel + pixel,
      ).join(''),
    ),
  );
}

/** Whether the display can show a picture that depends on its shading. */
export const showsPictures = ({ ascii, colors }: BlockLayoutContext): boolean =>
  !ascii && hasManyColors(colors);

function pixelPairSpan(upper: Rgb, lower: Rgb, colors: ColorDepth): StyledSpan {
  if (upper === TRANSPARENT)
    return lower === TRANSPARENT ? blankSpan(1) : styledSpan('▄', { fg: lower });
  if (lower === TRANSPARENT) return styledSpan('▀', { fg: upper });
  return hasManyColors(colors)
    ? styledSpan('▀', { fg: upper, bg: lower })
    : styledSpan('█', { fg: upper });
}

/** Neighbouring cells that are alike share a span, which makes a screen much quicker to lay out. */
function halfBlockLine(picture: Picture, y: number, colors: ColorDepth): StyledLine {
  const line: StyledSpan[] = [];
  let start = 0;
  for (let x = 1; x <= picture.width; x++) {
    const upper = pixelAt(picture, start, y);
    const lower = pixelAt(picture, start, y + 1);
    const isAlike = pixelAt(picture, x, y) === upper && pixelAt(picture, x, y + 1) === lower;
    if (isAlike && x < picture.width) continue;
    const { text, style } = pixelPairSpan(upper, lower, colors);
    line.push(styledSpan(text.repeat(x - start), style));
    start = x;
  }
  return line;
}

/** Lays out a picture as half blocks, with two pixels in each cell. */
export const layOutPicture = (picture: Picture, { colors }: BlockLayoutContext): StyledLine[] =>
  Array.from({ length: Math.ceil(picture.height / PIXELS_PER_ROW) }, (_, row) =>
    halfBlockLine(picture, row * PIXELS_PER_ROW, colors),
  );
