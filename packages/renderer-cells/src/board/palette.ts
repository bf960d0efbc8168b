import type { SidePanelPart } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import type { Canvas, Rect } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import type { HitRegion } from '../screens/hit-region.ts';
import { paintBrackets } from './floor.ts';
import { SMALL_CELL } from './layout.ts';
import { paintStack } from './stack.ts';

type Palette = Extract<SidePanelPart, { type: 'palette' }>;

const ACROSS = 4;
const PITCH = SMALL_CELL.width + 1;

const rowsShown = ({ items }: Palette, room: Rect): number =>
  clamp(Math.floor(room.height / SMALL_CELL.height), 1, Math.ceil(items.length / ACROSS));

export const paletteHeight = (palette: Palette, room: Rect): number =>
  rowsShown(palette, room) * SMALL_CELL.height;

/** A row is always in sight past the selected one, so that the mouse alone can reach them all. */
export function paintPalette(canvas: Canvas, room: Rect, palette: Palette): HitRegion[] {
  const { items, selected } = palette;
  const rows = rowsShown(palette, room);
  const lastStart = Math.ceil(items.length / ACROSS) - rows;
  const start = Math.floor(selected / ACROSS) - Math.floor(rows / 2);
  const first = clamp(start, 0, lastStart) * ACROSS;
  const regions = items.slice(first, first + rows * ACROSS).map(({ id, tile }, index) => {
    const column = room.column + (index % ACROSS) * PITCH;
    const row = room.row + Math.floor(index / ACROSS) * SMALL_CELL.height;
    const region = { id, column, row, ...SMALL_CELL };
    paintStack(canvas, region, [tile], THEME.void);
    return region;
  });
  const chosen = regions[selected - first];
  if (chosen) paintBrackets(canvas, chosen);
  return regions;
}
