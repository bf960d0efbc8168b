import type { ArenaFrame } from '@void-gladiator/protocol';
import {
  effectAge,
  labelPosition,
  mixColors,
  PIXEL_LAYER,
  toPixelX,
  toPixelY,
  type PixelPaintContext,
  type VisualEffectState,
} from '@void-gladiator/renderer-pixels';
import { clamp, type Vec } from '@void-gladiator/shared';
import { textWidth } from '@void-gladiator/ui';
import { formatLabel } from '../arena/format-label.ts';
import type { CellCanvas } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import { PIXELS_PER_ROW } from './half-blocks.ts';

/** The row of cells at which the picture starts, below the HUD's first line. */
export const PICTURE_ROW = 1;
const MARK_BACKGROUND = 0x0b4a5e;

function toCell(pixels: PixelPaintContext, { x, y }: Vec): { column: number; row: number } {
  const { floor } = pixels;
  const pixelRow = clamp(Math.floor(toPixelY(pixels, y)), floor.top, floor.bottom - 1);
  return {
    column: clamp(Math.floor(toPixelX(pixels, x)), floor.left, floor.right - 1),
    row: PICTURE_ROW + Math.floor(pixelRow / PIXELS_PER_ROW),
  };
}

/** Paints the floating labels, and the `@` or number at the centre of each gladiator. */
export function paintTextOverPicture(
  canvas: CellCanvas,
  pixels: PixelPaintContext,
  { view, localPlayer }: ArenaFrame,
  effects: VisualEffectState,
): void {
  for (const label of effects.labels) {
    const age = effectAge(label, effects.tick);
    if (age < 0) continue;
    const text = formatLabel(label);
    const width = textWidth(text);
    const { column, row } = toCell(pixels, labelPosition(label, effects.tick));
    const first = clamp(column - (width >> 1), pixels.floor.left, pixels.floor.right - width);
    const upper = (row - PICTURE_ROW) * PIXELS_PER_ROW * canvas.columns + first;
    const covered = [upper, upper + canvas.columns].flatMap((index) => [
      ...pixels.layers.subarray(index, index + width),
    ]);
    if (covered.some((layer) => layer >= PIXEL_LAYER.hazard)) continue;
    const bg = mixColors(pixels.place.ground, 0, 0.3);
    canvas.putText(first, row, text, { fg: age < 0.7 ? label.color : THEME.dim, bg, bold: true });
  }
  const paintMark = (seat: number, glyph: string): void => {
    const player = view.players[seat];
    if (!player) return;
    const { column, row } = toCell(pixels, player);
    canvas.putGlyph(column + pixels.shakePixels, row, glyph, {
      fg: THEME.strong,
      bg: MARK_BACKGROUND,
      bold: true,
    });
  };
  for (const seat of view.players.keys())
    if (seat !== localPlayer) paintMark(seat, String(seat + 1));
  if (localPlayer !== null) paintMark(localPlayer, '@');
}
