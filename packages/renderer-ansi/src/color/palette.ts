// The nearest colour by distance turns everything dim to grey, because neither palette has dark
// tints. These mappings keep the hue, which carries meaning, and give way on brightness.
import type { Rgb } from '@void-gladiator/protocol';
import {
  blueOf,
  brightnessOf,
  greenOf,
  MIN_SOLID_BRIGHTNESS,
  redOf,
  type ColorDepth,
} from '@void-gladiator/renderer-cells';
import { clamp } from '@void-gladiator/shared';
import { DEFAULT_COLOR, TRUECOLOR_FLAG, type AnsiColor } from '../encoder/ansi-cells.ts';
import { colorblindOf } from './colorblind.ts';

export type PaletteName = 'standard' | 'colorblind';

export interface Palette {
  foreground(color: Rgb): AnsiColor;
  background(color: Rgb): AnsiColor;
}

const channelsOf = (color: Rgb): number[] => [redOf(color), greenOf(color), blueOf(color)];
const chromaOf = (color: Rgb): number => brightnessOf(color) - Math.min(...channelsOf(color));
const isGreyish = (color: Rgb): boolean =>
  chromaOf(color) < Math.max(30, brightnessOf(color) * 0.36);

const CUBE_START = 16;
const CUBE_DARKEST = 95;
const GREY_START = 232;
const CUBE_WHITE = 231;

/** The cube's levels are 0, 95, 135, 175, 215 and 255. */
const cubeLevel = (channel: number): number =>
  channel < 56 ? 0 : Math.max(1, Math.round((channel - 55) / 40));

function cubeInk(color: Rgb): AnsiColor {
  const lift = Math.max(1, CUBE_DARKEST / brightnessOf(color));
  return CUBE_START + channelsOf(color).reduce((ink, each) => ink * 6 + cubeLevel(each * lift), 0);
}

/** The greys run from 8 to 238 in tens. */
function greyInk(color: Rgb): AnsiColor {
  const luma = 0.3 * redOf(color) + 0.55 * greenOf(color) + 0.15 * blueOf(color);
  return luma > 246 ? CUBE_WHITE : GREY_START + clamp(Math.floor((luma - 6) / 10), 0, 23);
}

const ink256 = (color: Rgb): AnsiColor =>
  isGreyish(color) && (brightnessOf(color) < 130 || chromaOf(color) < 30)
    ? greyInk(color)
    : cubeInk(color);

const BLACK = 0;
const BLUE = 4;
const WHITE = 7;
const BRIGHT = 8;

/** The basic colours are numbered by bits: red 1, green 2, blue 4. */
function hueInk(color: Rgb): AnsiColor {
  const middle = brightnessOf(color) - chromaOf(color) * 0.55;
  return channelsOf(color).reduce((ink, each, bit) => (each > middle ? ink | (1 << bit) : ink), 0);
}

function foreground16(color: Rgb): AnsiColor {
  const brightness = brightnessOf(color);
  if (brightness < 32) return BLACK;
  if (brightness < 72) return BLACK + BRIGHT;
  if (isGreyish(color))
    return brightness < 140 ? BLACK + BRIGHT : brightness < 235 ? WHITE : WHITE + BRIGHT;
  const hue = hueInk(color);
  // Plain blue on black is unreadable in most themes.
  return brightness >= 200 || hue === BLUE ? hue + BRIGHT : hue;
}

function background16(color: Rgb): AnsiColor {
  if (brightnessOf(color) < MIN_SOLID_BRIGHTNESS) return BLACK;
  const hue = isGreyish(color) ? WHITE : hueInk(color);
  return brightnessOf(color) >= 200 ? hue + BRIGHT : hue;
}

/** Neighbouring cells mostly share a colour, so the last answer is kept to hand. */
function cached(inkOf: (color: Rgb) => AnsiColor): (color: Rgb) => AnsiColor {
  const inks = new Map<Rgb, AnsiColor>();
  let lastColor = -1;
  let lastInk = DEFAULT_COLOR;
  return (color) => {
    if (color === lastColor) return lastInk;
    let ink = inks.get(color);
    if (ink === undefined) inks.set(color, (ink = inkOf(color)));
    lastColor = color;
    return (lastInk = ink);
  };
}

export function createPalette(depth: ColorDepth, name: PaletteName): Palette {
  const { foreground, background } = standardPalette(depth);
  if (name === 'standard') return { foreground, background };
  return {
    foreground: cached((color) => foreground(colorblindOf(color))),
    background: cached((color) => background(colorblindOf(color))),
  };
}

function standardPalette(depth: ColorDepth): Palette {
  switch (depth) {
    case 'truecolor':
      return {
        foreground: (color) => TRUECOLOR_FLAG | color,
        background: (color) => TRUECOLOR_FLAG | color,
      };
    case '256':
      return { foreground: cached(ink256), background: cached(ink256) };
    case '16':
      return { foreground: cached(foreground16), background: cached(background16) };
    case 'none':
      return { foreground: () => DEFAULT_COLOR, background: () => DEFAULT_COLOR };
  }
}
