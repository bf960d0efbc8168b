// Shows the picture of `renderer-pixels` as half blocks, with the text of a fight on top.
import type { ArenaFrame, KeyLabels, PixelArt } from '@void-gladiator/protocol';
import {
  createPixelPaintContext,
  mixColors,
  paintPixelArena,
  toArenaPoint,
  type PixelPaintContext,
  type VisualEffectState,
} from '@void-gladiator/renderer-pixels';
import type { Vec } from '@void-gladiator/shared';
import type { ArenaPaintContext } from '../arena/paint-context.ts';
import { THEME } from '../canvas/theme.ts';
import type { HudContext } from '../hud/hud-context.ts';
import { paintHud } from '../hud/paint-hud.ts';
import { PIXELS_PER_ROW, putPicture } from './half-blocks.ts';
import { paintTextOverPicture, PICTURE_ROW } from './text-over-picture.ts';

export interface HalfBlockContext {
  pixels: PixelPaintContext;
  /** The HUD has the first and last rows, and may write over the stands in the row beside each. */
  hud: HudContext;
}

/** How much of the window's background is mixed into an arena that is behind a menu. */
const DIMMED_SHARE = 0.62;

export function createHalfBlockContext(
  glyphContext: ArenaPaintContext,
  art: PixelArt,
): HalfBlockContext {
  const { canvas, looks, motion, effects } = glyphContext;
  const size = { width: canvas.columns, height: (canvas.rows - 2 * PICTURE_ROW) * PIXELS_PER_ROW };
  const pixels = createPixelPaintContext({ ...size, motion, effects }, looks, art);
  const { left, right } = pixels.floor;
  const floor = { column: left, row: 2, width: right - left, height: canvas.rows - 4 };
  return { pixels, hud: { canvas, looks, motion, effects, floor, sidebar: null, tick: 0 } };
}

export function paintHalfBlockArena(
  { pixels, hud }: HalfBlockContext,
  frame: ArenaFrame,
  effects: VisualEffectState,
  keys: KeyLabels,
): void {
  paintPixelArena(pixels, frame, effects);
  putPicture(hud.canvas, 0, PICTURE_ROW, pixels.picture);
  if (frame.showing === 'live') paintTextOverPicture(hud.canvas, pixels, frame, effects);
  hud.tick = frame.view.tick;
  if (frame.showing !== 'backdrop') paintHud(hud, frame, effects, keys);
  if (frame.showing !== 'live') [hud.canvas.cells.fg, hud.canvas.cells.bg].forEach(dimColors);
}

function dimColors(colors: Int32Array): void {
  for (let cell = 0; cell < colors.length; cell++)
    colors[cell] = mixColors(colors[cell] ?? 0, THEME.void, DIMMED_SHARE);
}

/** Returns the point of the arena that is under a cell, or the nearest point. */
export const halfBlockToArenaPoint = (
  { pixels }: HalfBlockContext,
  column: number,
  row: number,
): Vec => toArenaPoint(pixels, column + 0.5, (row + 0.5 - PICTURE_ROW) * PIXELS_PER_ROW);
