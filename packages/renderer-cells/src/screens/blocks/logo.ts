import type { Rgb } from '@void-gladiator/protocol';
import type { ColorDepth } from '../../canvas/canvas.ts';
import { mix } from '../../canvas/rgb.ts';
import { THEME } from '../../canvas/theme.ts';
import { blank, padded, span, widest, type Line, type Room, type Span } from '../line.ts';
import { LOGO_ASCII, LOGO_PIXELS } from './logo-art.ts';

/** An ink runs from one colour to another between two heights, given as shares of the logo's. */
interface Gradient {
  from: Rgb;
  to: Rgb;
  top: number;
  bottom: number;
}

const UPPER = { top: 0, bottom: 8 / 14 };
const VOID_INK: Gradient = { from: 0xff8cff, to: 0x8a3cf0, ...UPPER };
const INKS: Readonly<Record<string, Gradient>> = {
  v: VOID_INK,
  o: { from: 0xfff08c, to: 0xff9a2a, ...UPPER },
  b: { from: 0xf0f0fa, to: 0xf0f0fa, ...UPPER },
  e: { from: 0x9c9cae, to: 0x9c9cae, ...UPPER },
  h: { from: THEME.gold, to: 0xb8862a, ...UPPER },
  w: { from: 0xb4702a, to: 0x8a4a1e, ...UPPER },
  g: { from: 0xb4faff, to: 0x14b4e6, top: 9 / 14, bottom: 1 },
};

/** Twice the size, with the steps of diagonals filled in. */
function doubled(pixels: readonly string[]): string[] {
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
  const ink = INKS[pixels[y]?.[x] ?? '.'];
  if (ink === undefined) return null;
  return mix(ink.from, ink.to, (y / pixels.length - ink.top) / (ink.bottom - ink.top));
}

/** Two colours in a cell need a bright background, which the shallow palettes cannot give. */
function cellOf(upper: Rgb | null, lower: Rgb | null, colors: ColorDepth): Span {
  if (upper === null) return lower === null ? blank(1) : span('▄', { fg: lower });
  if (lower === null) return span('▀', { fg: upper });
  const isDeep = colors === 'truecolor' || colors === '256';
  return isDeep ? span('▀', { fg: upper, bg: lower }) : span('█', { fg: upper });
}

const halfBlocks = (pixels: readonly string[], colors: ColorDepth): Line[] =>
  Array.from({ length: pixels.length / 2 }, (_, row) =>
    Array.from(pixels[row * 2] ?? '', (_, x) =>
      cellOf(colorAt(pixels, x, row * 2), colorAt(pixels, x, row * 2 + 1), colors),
    ),
  );

function asciiLogo(): Line[] {
  const last = LOGO_ASCII.length - 1;
  const lines = LOGO_ASCII.map((text, row) => {
    const fg = row === last ? THEME.accent : mix(VOID_INK.from, VOID_INK.to, row / last);
    return [span(text, { fg, bold: true })];
  });
  return lines.map((line) => padded(line, widest(lines)));
}

/** The title screen asks for the same picture in every frame. */
const drawn = new Map<string, Line[]>();

export function logoLines({ ascii, colors, fullWidth, height }: Room): Line[] {
  if (ascii) return asciiLogo();
  const isLarge = height >= LOGO_PIXELS.length && fullWidth >= 2 * (LOGO_PIXELS[0]?.length ?? 0);
  const key = `${colors} ${isLarge}`;
  const lines = drawn.get(key) ?? halfBlocks(isLarge ? doubled(LOGO_PIXELS) : LOGO_PIXELS, colors);
  drawn.set(key, lines);
  return lines;
}
