// Red, amber and green, which carry most of the game's meaning, are one hue to a red-green blind
// eye. This palette spreads them along what is left: dark to bright, and yellow to blue.
import type { Rgb } from '@void-gladiator/protocol';
import { blueOf, brightnessOf, greenOf, mix, redOf } from '@void-gladiator/renderer-cells';

/** Hues below `until` degrees become that of `pure`, or stay as they are. */
const BANDS: readonly { until: number; pure: Rgb | null }[] = [
  { until: 20, pure: 0xff3800 },
  { until: 70, pure: 0xffff00 },
  { until: 175, pure: 0x0078ff },
  { until: 325, pure: null },
  { until: 360, pure: 0xff3800 },
];

function hueDegreesOf(color: Rgb): number {
  const [red, green, blue] = [redOf(color), greenOf(color), blueOf(color)];
  const radians = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return ((radians * 180) / Math.PI + 360) % 360;
}

/** The colour in a safer hue, as bright and as pale as before. */
export function colorblindOf(color: Rgb): Rgb {
  const hue = hueDegreesOf(color);
  const pure = BANDS.find(({ until }) => hue < until)?.pure;
  if (!pure) return color;
  const white = Math.min(redOf(color), greenOf(color), blueOf(color));
  return mix(0, pure, (brightnessOf(color) - white) / 255) + white * 0x010101;
}
