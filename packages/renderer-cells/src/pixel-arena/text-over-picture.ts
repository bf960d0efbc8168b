import type { ArenaFrame, PlayerView, Rgb } from '@void-gladiator/protocol';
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
import { codePointAt, SPACE } from '../canvas/rgb-cells.ts';
import { THEME } from '../canvas/theme.ts';
import { PIXELS_PER_ROW, UPPER_HALF_BLOCK } from './half-blocks.ts';

/** The row of cells at which the picture starts, below the HUD's first line. */
export const PICTURE_ROW = 1;
/** A label is dim from this age on. */
const FADING_AGE = 0.7;
/** A caption is this many of a sprite's pixels below its gladiator's centre. */
const CAPTION_PIXELS = 9;

/** Paints the `@` or number at the centre of each gladiator, their captions, and the floating labels. */
export function paintTextOverPicture(
  canvas: CellCanvas,
  pixels: PixelPaintContext,
  { view, localPlayer }: ArenaFrame,
  effects: VisualEffectState,
): void {
  for (const [seat, player] of view.players.entries()) {
    if (seat !== localPlayer) paintMark(canvas, pixels, player, String(seat + 1));
    const y = player.y + (CAPTION_PIXELS * pixels.spriteScale) / pixels.pixelsPerUnit;
    const caption = player.revival === 0 ? 'help!' : player.slowed ? 'slowed' : null;
    if (caption) paintLabel(canvas, pixels, { x: player.x, y }, caption, THEME.accent);
  }
  const local = view.players[localPlayer ?? -1];
  if (local) paintMark(canvas, pixels, local, '@');
  for (const label of effects.labels) {
    const age = effectAge(label, effects.tick);
    if (age >= 0)
      paintLabel(
        canvas,
        pixels,
        labelPosition(label, effects.tick),
        formatLabel(label),
        age < FADING_AGE ? label.color : THEME.dim,
      );
  }
}

function toCell(pixels: PixelPaintContext, { x, y }: Vec): { column: number; row: number } {
  const { floor } = pixels;
  const pixelRow = clamp(Math.floor(toPixelY(pixels, y)), floor.top, floor.bottom - 1);
  return {
    column: clamp(Math.floor(toPixelX(pixels, x)), floor.left, floor.right - 1),
    row: PICTURE_ROW + Math.floor(pixelRow / PIXELS_PER_ROW),
  };
}

/** The mark's background is a darker shade of the armour under it, so that it reads on any trim. */
function paintMark(
  canvas: CellCanvas,
  pixels: PixelPaintContext,
  player: PlayerView,
  glyph: string,
): void {
  const at = toCell(pixels, player);
  const column = clamp(at.column + pixels.shakePixels, 0, canvas.columns - 1);
  const bg = mixColors(canvas.cells.bg[at.row * canvas.columns + column] ?? 0, 0, 0.45);
  canvas.putGlyph(column, at.row, glyph, { fg: THEME.strong, bg, bold: true });
}

/** Paints text centred on a point, unless it would cover a threat or touch other text. */
function paintLabel(
  canvas: CellCanvas,
  pixels: PixelPaintContext,
  at: Vec,
  text: string,
  color: Rgb,
): void {
  const width = textWidth(text);
  const { column, row } = toCell(pixels, at);
  const first = clamp(column - (width >> 1), pixels.floor.left, pixels.floor.right - width);
  for (let offset = -1; offset <= width; offset++) {
    const glyph = codePointAt(canvas.cells, row * canvas.columns + first + offset);
    if (glyph !== SPACE && glyph !== UPPER_HALF_BLOCK) return;
    const upper = (row - PICTURE_ROW) * PIXELS_PER_ROW * canvas.columns + first + offset;
    const isInside = offset >= 0 && offset < width;
    if (isInside && (isThreat(pixels, upper) || isThreat(pixels, upper + canvas.columns))) return;
  }
  canvas.putText(first, row, text, {
    fg: color,
    bg: mixColors(pixels.place.ground, 0, 0.3),
    bold: true,
  });
}

const isThreat = ({ layers, warningLevels }: PixelPaintContext, index: number): boolean =>
  (layers[index] ?? 0) >= PIXEL_LAYER.hazard || (warningLevels[index] ?? 0) > 0;
