// Shows the picture of `renderer-pixels` as half blocks, with the text of a fight on top.
import type { ArenaFrame, KeyLabels, PixelArt, SettingValues } from '@void-gladiator/protocol';
import {
  createPixelPaintContext,
  mixColors,
  paintPixelArena,
  toArenaPoint,
  type PixelPaintContext,
  type VisualEffectState,
} from '@void-gladiator/renderer-pixels';
import type { Vec } from '@void-gladiator/shared';
import { DIM_SHARE } from '../arena/dim-arena.ts';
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

const MIN_HUD_COLUMNS = 78;

export function createHalfBlockContext(
  glyphContext: ArenaPaintContext,
  art: PixelArt,
  palette: SettingValues['palette'],
): HalfBlockContext {
  const { canvas, looks, motion, effects } = glyphContext;
  const size = { width: canvas.columns, height: (canvas.rows - 2 * PICTURE_ROW) * PIXELS_PER_ROW };
  // Both of these palettes would turn the place's dark browns into patches of olive and red.
  const isPlaceGrey = canvas.colors !== 'truecolor' || palette === 'colorblind';
  const pixels = createPixelPaintContext({ ...size, motion, effects, isPlaceGrey }, looks, art);
  const width = Math.max(pixels.floor.right - pixels.floor.left, MIN_HUD_COLUMNS);
  const floor = { column: (canvas.columns - width) >> 1, row: 2, width, height: canvas.rows - 4 };
  return { pixels, hud: { canvas, looks, motion, effects, floor, sidebar: null, tick: 0 } };
}

export function paintHalfBlockArena(
  { pixels, hud }: HalfBlockContext,
  frame: ArenaFrame,
  effects: VisualEffectState,
  keys: KeyLabels,
): void {
  paintPixelArena(pixels, frame, effects);
  putPicture(hud.canvas, PICTURE_ROW, pixels.picture);
  if (frame.showing === 'live') paintTextOverPicture(hud.canvas, pixels, frame, effects);
  hud.tick = frame.view.tick;
  if (frame.showing !== 'backdrop') paintHud(hud, frame, effects, keys);
  if (frame.showing !== 'live') [hud.canvas.cells.fg, hud.canvas.cells.bg].forEach(dimColors);
}

function dimColors(colors: Int32Array): void {
  for (let cell = 0; cell < colors.length; cell++)
    colors[cell] = mixColors(colors[cell] ?? 0, THEME.void, DIM_SHARE);
}

/** Returns the point of the arena that is under a cell, or the nearest point. */
export const halfBlockToArenaPoint = (
  { pixels }: HalfBlockContext,
  column: number,
  row: number,
): Vec => toArenaPoint(pixels, column + 0.5, (row + 0.5 - PICTURE_ROW) * PIXELS_PER_ROW);
