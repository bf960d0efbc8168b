import type { Rgb } from '@void-gladiator/protocol';
import { mixColors } from '@void-gladiator/renderer-pixels';
import type { ColorDepth } from '../../canvas/canvas.ts';
import { THEME } from '../../canvas/theme.ts';
import {
  blankSpan,
  maxLineWidth,
  padLine,
  styledSpan,
  type BlockLayoutContext,
  type StyledLine,
  type StyledSpan,
} from '../styled-line.ts';
import { LOGO_ASCII, LOGO_PIXELS } from './logo-art.ts';

/** A vertical gradient. `top` and `bottom` are shares of the logo's height. */
interface Gradient {
  from: Rgb;
  to: Rgb;
  top: number;
  bottom: number;
}

const UPPER = { top: 0, bottom: 8 / 14 };
const VOID_GRADIENT: Gradient = { from: 0xff8cff, to: 0x8a3cf0, ...UPPER };
const GRADIENTS: Readonly<Record<string, Gradient>> = {
  v: VOID_GRADIENT,
  o: { from: 0xfff08c, to: 0xff9a2a, ...UPPER },
  b: { from: 0xf0f0fa, to: 0xf0f0fa, ...UPPER },
  e: { from: 0x9c9cae, to: 0x9c9cae, ...UPPER },
  h: { from: THEME.gold, to: 0xb8862a, ...UPPER },
  w: { from: 0xb4702a, to: 0x8a4a1e, ...UPPER },
  g: { from: 0xb4faff, to: 0x14b4e6, top: 9 / 14, bottom: 1 },
};

/** Scales pixel art to twice its size, and smooths its diagonals. */
function scaleUp(pixels: readonly string[]): string[] {
  const at = (x: number, y: number): string => pixels[y]?.[x] ?? '.';
  const quarter = (x: number, y: number, dx: number, dy: number): string => {
    const beside = at(x + dx, y);
    const isStep = at(x, y) === '.' && beside === at(x, y + dy) && at(x + dx, y + dy) === beside;
    const isSlope = at(x - dx, y + dy) === '.' || at(x + dx, y - dy) === '.';
    return isStep && isSlope ? beside : at(x, y);
  };
  return pixels.flatMap((row, y) =>
    [-1, 1].map((dy) =>
      Array.from(row, (_, x) => quarter(x, y, -1, dy) + quarter(x, y, 1, dy)).join(''),
    ),
  );
}

function colorAt(pixels: readonly string[], x: number, y: number): Rgb | null {
  const gradient = GRADIENTS[pixels[y]?.[x] ?? '.'];
  if (gradient === undefined) return null;
  return mixColors(
    gradient.from,
    gradient.to,
    (y / pixels.length - gradient.top) / (gradient.bottom - gradient.top),
  );
}

/**
 * Two colours in one cell need a coloured background, which is reliable only with 256 colours or
 * more.
 */
function pixelPairSpan(upper: Rgb | null, lower: Rgb | null, colors: ColorDepth): StyledSpan {
  if (upper === null) return lower === null ? blankSpan(1) : styledSpan('▄', { fg: lower });
  if (lower === null) return styledSpan('▀', { fg: upper });
  const hasManyColors = colors === 'truecolor' || colors === '256';
  return hasManyColors ? styledSpan('▀', { fg: upper, bg: lower }) : styledSpan('█', { fg: upper });
}

const halfBlocks = (pixels: readonly string[], colors: ColorDepth): StyledLine[] =>
  Array.from({ length: pixels.length / 2 }, (_, row) =>
    Array.from(pixels[row * 2] ?? '', (_, x) =>
      pixelPairSpan(colorAt(pixels, x, row * 2), colorAt(pixels, x, row * 2 + 1), colors),
    ),
  );

function asciiLogo(): StyledLine[] {
  const last = LOGO_ASCII.length - 1;
  const lines = LOGO_ASCII.map((text, row) => {
    const fg =
      row === last ? THEME.accent : mixColors(VOID_GRADIENT.from, VOID_GRADIENT.to, row / last);
    return [styledSpan(text, { fg, bold: true })];
  });
  return lines.map((line) => padLine(line, maxLineWidth(lines)));
}

/** The logo is cached, because the title screen paints it in every frame. */
const logoCache = new Map<string, StyledLine[]>();

export function layOutLogo({ ascii, colors, fullWidth, height }: BlockLayoutContext): StyledLine[] {
  if (ascii) return asciiLogo();
  const isLarge = height >= LOGO_PIXELS.length && fullWidth >= 2 * (LOGO_PIXELS[0]?.length ?? 0);
  const key = `${colors} ${isLarge}`;
  const lines =
    logoCache.get(key) ?? halfBlocks(isLarge ? scaleUp(LOGO_PIXELS) : LOGO_PIXELS, colors);
  logoCache.set(key, lines);
  return lines;
}
