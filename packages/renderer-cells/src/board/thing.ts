import type { Rgb, ThingTile } from '@void-gladiator/protocol';
import type { Canvas, Rect } from '../canvas/canvas.ts';
import { mix } from '../canvas/rgb.ts';
import { THEME } from '../canvas/theme.ts';
import { isLarge, SMALL_CELL } from './layout.ts';

const ARROWS = { up: '▲', down: '▼', left: '◄', right: '►', wait: '…' } as const;

function paintPixels(canvas: Canvas, rect: Rect, pixels: readonly string[], color: Rgb): void {
  const shades: Readonly<Record<string, Rgb>> = {
    '#': color,
    '+': mix(color, THEME.strong, 0.5),
    '-': mix(color, THEME.void, 0.45),
  };
  for (let y = 0; y < rect.height; y++) {
    for (let x = 0; x < rect.width; x++) {
      const [upper, lower] = [0, 1].map((half) => shades[pixels[2 * y + half]?.[x] ?? '']);
      const [column, row] = [rect.column + x, rect.row + y];
      if (lower !== undefined) canvas.put(column, row, '▄', { fg: lower, bg: upper });
      else if (upper !== undefined) canvas.put(column, row, '▀', { fg: upper });
    }
  }
}

function paintSprite(canvas: Canvas, rect: Rect, { look, isYou }: ThingTile): void {
  const column = rect.column + (rect.width - SMALL_CELL.width) / 2;
  const row = rect.row + (rect.height - SMALL_CELL.height) / 2;
  look.sprite[canvas.ascii ? 'ascii' : 'unicode'].forEach((text, y) =>
    canvas.text(column, row + y, text, { fg: look.color, bold: isYou }),
  );
}

function paintMarks(canvas: Canvas, { column, row, width, height }: Rect, tile: ThingTile): void {
  const { heading, channel, isFrail, look } = tile;
  if (isFrail)
    canvas.put(column + width / 2, row + height - 1, '×', { fg: THEME.strong, bold: true });
  if (channel !== '') {
    canvas.put(column + width / 2 - 1, row, channel, {
      fg: THEME.void,
      bg: look.color,
    });
  }
  if (heading !== null) {
    const style = { fg: THEME.strong, bg: THEME.panel, bold: true };
    const arrowColumn = heading === 'left' ? column : column + width - 1;
    canvas.put(arrowColumn, row, ARROWS[heading], style);
  }
}

export function paintThing(canvas: Canvas, rect: Rect, tile: ThingTile): void {
  const { pixels, color } = tile.look;
  if (pixels && isLarge(rect)) paintPixels(canvas, rect, pixels, color);
  else paintSprite(canvas, rect, tile);
  paintMarks(canvas, rect, tile);
}
