import { hasManyColors } from '../canvas/canvas.ts';
import type { CellRenderSettings } from '../cell-renderer.ts';

/** In a smaller window the sprites would be too large for their enemies' radius. */
export const MIN_PIXEL_WINDOW = { columns: 128, rows: 38 } as const;

/**
 * Whether the arena is drawn as pixel art. Even when it is asked for, that needs half blocks and at
 * least 256 colours.
 */
export function choosesPixels({
  graphics,
  colors,
  glyphs,
  effects,
  columns,
  rows,
}: Omit<CellRenderSettings, 'keys' | 'motion' | 'palette'>): boolean {
  if (glyphs === 'ascii') return false;
  if (graphics === 'pixels') return hasManyColors(colors);
  const isLargeEnough = columns >= MIN_PIXEL_WINDOW.columns && rows >= MIN_PIXEL_WINDOW.rows;
  return graphics === 'auto' && colors === 'truecolor' && effects === 'full' && isLargeEnough;
}
