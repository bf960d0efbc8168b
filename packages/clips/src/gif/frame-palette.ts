// Each frame has its own palette, for the pixels that changed. A colour is then the same in every
// frame, so nothing flickers, and a clip may cross any number of arenas.
import type { Rgb } from '@void-gladiator/protocol';
import { blueChannel, greenChannel, redChannel } from '@void-gladiator/renderer-pixels';
import { nearestColorIndex, quantize, type Channels } from 'gifenc/dist/gifenc.esm.js';

export interface FramePalette {
  colors: Rgb[];
  /** For each colour of the frame, its place in `colors`, or that of the nearest there. */
  indexes: Map<Rgb, number>;
}

/** A GIF has 256 indexes, and one of them is transparent. */
const MAX_COLORS = 255;
/** In a frame with too many colours, the commonest stay exact, and the others share the rest. */
const EXACT_COLORS = 160;

export const toChannels = (color: Rgb): Channels => [
  redChannel(color),
  greenChannel(color),
  blueChannel(color),
];

const toRgb = ([red, green, blue]: Channels): Rgb => (red << 16) | (green << 8) | blue;

/** `counts` says how many pixels have each colour. */
export function choosePalette(counts: ReadonlyMap<Rgb, number>): FramePalette {
  const byCount = [...counts].sort((a, b) => b[1] - a[1]).map(([color]) => color);
  const exact = byCount.slice(0, byCount.length > MAX_COLORS ? EXACT_COLORS : MAX_COLORS);
  const indexes = new Map(exact.map((color, index) => [color, index]));
  const rare = byCount.slice(exact.length);
  if (rare.length === 0) return { colors: exact, indexes };

  const rgba = Uint8Array.from(rare.flatMap((color) => [...toChannels(color), 0xff]));
  const palette = [...exact.map(toChannels), ...quantize(rgba, MAX_COLORS - EXACT_COLORS)];
  for (const color of rare) indexes.set(color, nearestColorIndex(palette, toChannels(color)));
  return { colors: palette.map(toRgb), indexes };
}
