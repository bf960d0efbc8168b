import type { Block } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import { mix } from '../../canvas/rgb.ts';
import { fillKeys, shorten } from '../../canvas/safe-text.ts';
import { THEME } from '../../canvas/theme.ts';
import { padded, span, type Line, type Room } from '../line.ts';
import { TONES } from '../tones.ts';

type Chart = Extract<Block, { type: 'chart' }>;

export const CHART_WIDTH = 40;
const TALLEST_ROWS = 4;
const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const BASE_COLOR = 0xa8802a;

/** A squeezed bar shows the highest of its values, so that no peak is lost. */
const resampled = (values: readonly number[], count: number): number[] =>
  Array.from({ length: count }, (_, bar) => {
    const from = Math.floor((bar * values.length) / count);
    const to = Math.floor(((bar + 1) * values.length) / count);
    return Math.max(0, ...values.slice(from, Math.max(to, from + 1)));
  });

export function chartLines({ label, values, max }: Chart, { width, height, keys }: Room): Line[] {
  const rows = clamp(height - 1, 1, TALLEST_ROWS);
  const bars = resampled(values, width).map((value) => (max > 0 ? (value / max) * rows : 0));
  const plot = Array.from({ length: rows }, (_, row) => {
    const level = rows - 1 - row;
    const glyphs = bars.map((bar) => EIGHTHS.charAt(Math.round(clamp(bar - level, 0, 1) * 8)));
    return [span(glyphs.join(''), { fg: mix(BASE_COLOR, THEME.gold, (level + 1) / rows) })];
  });
  return [padded([span(shorten(fillKeys(label, keys), width), TONES.dim)], width), ...plot];
}
