import {
  DIRECTION_OFFSETS,
  type Direction,
  type Rgb,
  type ThingLook,
  type ThingTile,
} from '@void-gladiator/protocol';
import {
  listThingShades,
  THEME,
  toReadableColor,
  type CoveredMarker,
} from '@void-gladiator/renderer-cells';
import { mixColors } from '@void-gladiator/renderer-pixels';
import type { Vec } from '@void-gladiator/shared';
import { drawLabel, fillRoundRect, type TileStyle } from './tile-style.ts';
import { SPRITE_SIZE } from './viewport.ts';

// Lengths are shares of the cell's side.
const SPRITE_SHARE = 0.87;
const BADGE_SIZE = 0.38;
const LARGE_BADGE_SIZE = 0.3;
/** In device pixels. A larger cell can afford smaller badges. */
const LARGE_CELL_SIZE = 84;
/** In device pixels. In a smaller cell, a sprite whose pixels were all one size would be too small. */
const MIN_EVEN_SPRITE_CELL_SIZE = 48;

/** Ground fills its cell. Any other sprite is a little smaller, so that neighbours do not merge. */
function spriteSide(size: number, { ground }: ThingLook): number {
  if (ground !== undefined) return size;
  const step = size >= MIN_EVEN_SPRITE_CELL_SIZE ? SPRITE_SIZE : 1;
  return Math.round((size * SPRITE_SHARE) / step) * step;
}

/** Each edge falls on a whole device pixel, so the sprite is sharp at any size. */
function drawPixels(
  { context, size, color }: TileStyle,
  pixels: readonly string[],
  look: ThingLook,
): void {
  const shades = listThingShades(look.color);
  const side = spriteSide(size, look);
  const edge = (index: number): number =>
    ((size - side) >> 1) + Math.round((index * side) / SPRITE_SIZE);
  pixels.forEach((row, y) => {
    [...row].forEach((character, x) => {
      const shade = shades[character];
      if (shade === undefined) return;
      context.fillStyle = color(shade);
      context.fillRect(edge(x), edge(y), edge(x + 1) - edge(x), edge(y + 1) - edge(y));
    });
  });
}

/** A pack's own noun is its glyph on a round token. */
function drawToken({ context, size, color }: TileStyle, { look }: ThingTile): void {
  const middle = size / 2;
  context.beginPath();
  context.arc(middle, middle, size * 0.43, 0, 2 * Math.PI);
  context.fillStyle = color(mixColors(THEME.panel, look.color, 0.2));
  context.fill();
  context.lineWidth = size * 0.06;
  context.strokeStyle = color(look.color);
  context.stroke();
  context.fillStyle = color(toReadableColor(look.color));
  const text = look.glyph ?? '?';
  drawLabel(context, { text, x: middle, y: middle, fontSize: size * 0.54, maxWidth: size * 0.66 });
}

function drawYouGlow({ context, size, color }: TileStyle, glow: Rgb): void {
  context.fillStyle = color(glow);
  context.globalAlpha = 0.09;
  for (const share of [0, 0.06, 0.14]) {
    const inset = size * share;
    fillRoundRect(context, [inset, inset, size - 2 * inset, size - 2 * inset], size * 0.24);
  }
  context.globalAlpha = 1;
}

export const badgeSide = (size: number): number =>
  Math.round(size * (size >= LARGE_CELL_SIZE ? LARGE_BADGE_SIZE : BADGE_SIZE));

/** Draws a small square in a corner, given as 0 or 1 on each axis. Returns its centre and side. */
function drawBadge(
  { context, size, color }: TileStyle,
  corner: Vec,
  fill: Rgb,
): Vec & { side: number } {
  const side = badgeSide(size);
  const [left, top] = [corner.x * (size - side), corner.y * (size - side)];
  context.fillStyle = color(fill);
  fillRoundRect(context, [left, top, side, side], side * 0.3);
  return { x: left + side / 2, y: top + side / 2, side };
}

function drawTextBadge(style: TileStyle, corner: Vec, marker: CoveredMarker): void {
  const { text, color, isChannel } = marker;
  const { x, y, side } = drawBadge(style, corner, isChannel ? color : THEME.void);
  style.context.fillStyle = style.color(isChannel ? THEME.void : toReadableColor(color));
  drawLabel(style.context, { text, x, y, fontSize: side, maxWidth: side * 0.9 });
}

export function drawHeading(style: TileStyle, heading: Direction | 'wait'): void {
  const { context } = style;
  const { x, y, side } = drawBadge(style, { x: 1, y: 0 }, THEME.strong);
  context.fillStyle = style.color(THEME.void);
  if (heading === 'wait') {
    for (const left of [-0.25, 0.07])
      context.fillRect(x + left * side, y - side * 0.27, side * 0.18, side * 0.54);
    return;
  }
  const { x: dx, y: dy } = DIRECTION_OFFSETS[heading];
  const point = (ahead: number, across: number): void =>
    context.lineTo(x + (dx * ahead - dy * across) * side, y + (dy * ahead + dx * across) * side);
  context.beginPath();
  point(0.34, 0);
  point(-0.24, 0.33);
  point(-0.24, -0.33);
  context.fill();
}

function drawFrailMark({ context, size, color }: TileStyle): void {
  const [x, y, reach] = [size * 0.17, size * 0.83, size * 0.07];
  context.beginPath();
  for (const slope of [1, -1]) {
    context.moveTo(x - reach, y - slope * reach);
    context.lineTo(x + reach, y + slope * reach);
  }
  context.lineCap = 'round';
  context.lineWidth = size * 0.045;
  context.strokeStyle = color(THEME.strong);
  context.stroke();
}

/** Dims what lies under a thing, which would otherwise show through its sprite and confuse it. */
export function dimCoveredTiles({ context, size, color }: TileStyle): void {
  context.fillStyle = color(THEME.void);
  context.globalAlpha = 0.55;
  fillRoundRect(context, [0, 0, size, size], size * 0.24);
  context.globalAlpha = 1;
}

export const drawCoveredMarker = (style: TileStyle, marker: CoveredMarker): void =>
  drawTextBadge(style, { x: 1, y: 1 }, marker);

export function drawThing(style: TileStyle, thing: ThingTile): void {
  const { context, size, color } = style;
  const { look, channel, heading } = thing;
  if (look.ground !== undefined) {
    context.fillStyle = color(look.ground);
    context.fillRect(0, 0, size, size);
  }
  if (thing.isYou) drawYouGlow(style, look.color);
  if (look.pixels) drawPixels(style, look.pixels, look);
  else drawToken(style, thing);
  if (thing.isFrail) drawFrailMark(style);
  if (channel !== '')
    drawTextBadge(style, { x: 0, y: 0 }, { text: channel, color: look.color, isChannel: true });
  if (heading !== null) drawHeading(style, heading);
}
