import type { WordTile } from '@void-gladiator/protocol';
import { THEME, toReadableColor, YOU_WORD_GLOW } from '@void-gladiator/renderer-cells';
import { mixColors } from '@void-gladiator/renderer-pixels';
import { drawHeading } from './draw-thing.ts';
import { drawLabel, fillRoundRect, type TileStyle } from './tile-style.ts';

// Lengths are shares of the cell's side.
const GAP = 0.03;
const RADIUS = 0.14;
const EDGE_HEIGHT = 0.08;
const PADDING = 0.045;
const FONT_SIZE = 0.46;
const YOU_OUTLINE_WIDTH = 0.06;
/** A word's heading is smaller than a thing's, so that it keeps clear of the letters. */
const HEADING_SCALE = 0.75;

/**
 * Draws a word as a key: bright while it is in a rule. `rows` words share the cell's height. The
 * letters keep clear of `coveredWidth` device pixels at the right, where a badge is drawn.
 */
export function drawWord(
  style: TileStyle,
  word: WordTile,
  rows: number,
  coveredWidth: number,
): void {
  const { context, size, color } = style;
  const own = toReadableColor(word.color);
  const gap = Math.max(1, Math.round(size * GAP));
  const edge = Math.round((size * EDGE_HEIGHT) / rows ** 2);
  const [width, height] = [size - 2 * gap, Math.round(size / rows) - 2 * gap];
  const radius = (size * RADIUS) / rows;
  const tint = (share: number): string => color(mixColors(THEME.panel, own, share));

  context.fillStyle = tint(word.isInRule ? 0.55 : 0.36);
  fillRoundRect(context, [gap, gap, width, height], radius);
  context.fillStyle = tint(word.isInRule ? 1 : 0.17);
  const border = word.isInRule ? 0 : Math.max(1, Math.round(gap / 2));
  const inset = gap + border;
  fillRoundRect(context, [inset, inset, size - 2 * inset, height - edge - 2 * border], radius);

  if (word.isYou) {
    context.beginPath();
    context.roundRect(gap, gap, width, height, radius);
    context.lineWidth = size * YOU_OUTLINE_WIDTH;
    context.strokeStyle = color(YOU_WORD_GLOW);
    context.stroke();
  }

  context.fillStyle = color(word.isInRule ? THEME.void : own);
  const left = gap + size * PADDING;
  const right = size - Math.max(left, coveredWidth);
  drawLabel(context, {
    text: word.text,
    x: (left + right) / 2,
    y: gap + (height - edge) / 2,
    fontSize: Math.min(size * FONT_SIZE, height * 0.92),
    maxWidth: right - left,
  });
  if (word.heading && rows === 1) {
    context.translate(size * (1 - HEADING_SCALE), 0);
    drawHeading({ ...style, size: size * HEADING_SCALE }, word.heading);
  }
}
