// Maps RGB to the 256- and 16-colour palettes. Neither has dark tints, so choosing the nearest
// colour would turn everything dim to grey. These mappings keep the hue, which carries meaning, at
// the cost of brightness.
import type { Rgb, SettingValues } from '@void-gladiator/protocol';
import {
  blueChannel,
  colorBrightness,
  greenChannel,
  MIN_VISIBLE_BACKGROUND_BRIGHTNESS,
  redChannel,
  toColorblindSafe,
  type ColorDepth,
} from '@void-gladiator/renderer-cells';
import { clamp } from '@void-gladiator/shared';
import { DEFAULT_COLOR, TRUECOLOR_FLAG, type AnsiColor } from '../encoder/ansi-cells.ts';

/** Converts RGB to the colours that a terminal has. */
export interface AnsiPalette {
  foreground(color: Rgb): AnsiColor;
  background(color: Rgb): AnsiColor;
}

const channels = (color: Rgb): number[] => [
  redChannel(color),
  greenChannel(color),
  blueChannel(color),
];
const chroma = (color: Rgb): number => colorBrightness(color) - Math.min(...channels(color));
const isGreyish = (color: Rgb): boolean =>
  chroma(color) < Math.max(30, colorBrightness(color) * 0.36);

const CUBE_START = 16;
const CUBE_DARKEST = 95;
const GREY_START = 232;
const CUBE_BLACK = CUBE_START;
const CUBE_WHITE = 231;

/** The channel levels of the 256-colour palette's 6×6×6 cube are 0, 95, 135, 175, 215 and 255. */
const cubeLevel = (channel: number): number =>
  channel < 56 ? 0 : Math.max(1, Math.round((channel - 55) / 40));

function toCubeIndex(color: Rgb): AnsiColor {
  const lift = Math.max(1, CUBE_DARKEST / colorBrightness(color));
  return (
    CUBE_START +
    channels(color).reduce((ansiColor, each) => ansiColor * 6 + cubeLevel(each * lift), 0)
  );
}

/** The greys of the 256-colour palette run from 8 to 238 in steps of 10. Its cube has black and white. */
function toGreyIndex(color: Rgb): AnsiColor {
  if (color === 0) return CUBE_BLACK;
  const luma = 0.3 * redChannel(color) + 0.55 * greenChannel(color) + 0.15 * blueChannel(color);
  return luma > 246 ? CUBE_WHITE : GREY_START + clamp(Math.floor((luma - 6) / 10), 0, 23);
}

const to256Color = (color: Rgb): AnsiColor =>
  isGreyish(color) && (colorBrightness(color) < 130 || chroma(color) < 30)
    ? toGreyIndex(color)
    : toCubeIndex(color);

const BLACK = 0;
const BLUE = 4;
const WHITE = 7;
const BRIGHT = 8;

/** The eight basic ANSI colours are numbered by bits: red is 1, green is 2 and blue is 4. */
function toBasicHue(color: Rgb): AnsiColor {
  const middle = colorBrightness(color) - chroma(color) * 0.55;
  return channels(color).reduce(
    (ansiColor, each, bit) => (each > middle ? ansiColor | (1 << bit) : ansiColor),
    0,
  );
}

function foreground16(color: Rgb): AnsiColor {
  const brightness = colorBrightness(color);
  if (brightness < 32) return BLACK;
  if (brightness < 72) return BLACK + BRIGHT;
  if (isGreyish(color))
    return brightness < 140 ? BLACK + BRIGHT : brightness < 235 ? WHITE : WHITE + BRIGHT;
  const hue = toBasicHue(color);
  // Blue is always bright, because plain blue on black is unreadable in most terminal themes.
  return brightness >= 200 || hue === BLUE ? hue + BRIGHT : hue;
}

function background16(color: Rgb): AnsiColor {
  if (colorBrightness(color) < MIN_VISIBLE_BACKGROUND_BRIGHTNESS) return BLACK;
  const hue = isGreyish(color) ? WHITE : toBasicHue(color);
  return colorBrightness(color) >= 200 ? hue + BRIGHT : hue;
}

/**
 * Caches a conversion. Neighbouring cells usually share a colour, so the last result is checked
 * first.
 */
function cached(convert: (color: Rgb) => AnsiColor): (color: Rgb) => AnsiColor {
  const results = new Map<Rgb, AnsiColor>();
  let lastColor = -1;
  let lastResult = DEFAULT_COLOR;
  return (color) => {
    if (color === lastColor) return lastResult;
    let ansiColor = results.get(color);
    if (ansiColor === undefined) results.set(color, (ansiColor = convert(color)));
    lastColor = color;
    return (lastResult = ansiColor);
  };
}

export function createAnsiPalette(depth: ColorDepth, name: SettingValues['palette']): AnsiPalette {
  const { foreground, background } = standardPalette(depth);
  if (name === 'standard') return { foreground, background };
  return {
    foreground: cached((color) => foreground(toColorblindSafe(color))),
    background: cached((color) => background(toColorblindSafe(color))),
  };
}

function standardPalette(depth: ColorDepth): AnsiPalette {
  switch (depth) {
    case 'truecolor':
      return {
        foreground: (color) => TRUECOLOR_FLAG | color,
        background: (color) => TRUECOLOR_FLAG | color,
      };
    case '256':
      return { foreground: cached(to256Color), background: cached(to256Color) };
    case '16':
      return { foreground: cached(foreground16), background: cached(background16) };
    case 'none':
      return { foreground: () => DEFAULT_COLOR, background: () => DEFAULT_COLOR };
  }
}
