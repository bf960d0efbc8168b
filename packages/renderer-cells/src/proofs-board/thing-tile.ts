import type { Rgb, ThingTile } from '@void-gladiator/protocol';
import type { CellCanvas, CellRect, CellStyle } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import { listThingShades } from './board-look.ts';
import { isLargeCell, SMALL_CELL_HEIGHT, SPRITE_WIDTH } from './cell-size.ts';
import { fitFigure, fitGround } from './fit-sprite.ts';
import type { TextCells } from './text-cells.ts';

export const HEADING_ARROWS = { up: '▲', down: '▼', left: '◄', right: '►', wait: '…' } as const;

function paintPixels(
  canvas: CellCanvas,
  rect: CellRect,
  pixels: readonly string[],
  color: Rgb,
): void {
  const shades = listThingShades(color);
  for (let y = 0; y < rect.height; y++) {
    for (let x = 0; x < rect.width; x++) {
      const [upper, lower] = [0, 1].map((half) => shades[pixels[2 * y + half]?.[x] ?? '']);
      const [column, row] = [rect.column + x, rect.row + y];
      if (lower !== undefined) canvas.putGlyph(column, row, '▄', { fg: lower, bg: upper });
      else if (upper !== undefined) canvas.putGlyph(column, row, '▀', { fg: upper });
    }
  }
}

function paintSprite(canvas: CellCanvas, rect: CellRect, { look, isYou }: ThingTile): void {
  const sprite = look.sprite[canvas.ascii ? 'ascii' : 'unicode'];
  const width = isLargeCell(rect) ? SPRITE_WIDTH : rect.width;
  const column = rect.column + (rect.width - width) / 2;
  const row = rect.row + (rect.height - SMALL_CELL_HEIGHT) / 2;
  const rows =
    look.ground === undefined ? fitFigure(sprite, width) : fitGround(sprite, { ...rect, width });
  rows.forEach((text, y) => canvas.putText(column, row + y, text, { fg: look.color, bold: isYou }));
}

function paintStatusMarks(
  canvas: CellCanvas,
  { column, row, width, height }: CellRect,
  { heading, channel, isFrail, look }: ThingTile,
  textCells: TextCells,
): void {
  const putMark = (x: number, y: number, glyph: string, style: CellStyle): void => {
    canvas.putGlyph(column + x, row + y, glyph, style);
    textCells.add(column + x, row + y);
  };
  if (isFrail) putMark(width >> 1, height - 1, '×', { fg: THEME.strong, bold: true });
  if (channel !== '') putMark((width - 1) >> 1, 0, channel, { fg: THEME.void, bg: look.color });
  if (heading !== null) {
    const style = { fg: THEME.strong, bg: THEME.panel, bold: true };
    putMark(heading === 'left' ? 0 : width - 1, 0, HEADING_ARROWS[heading], style);
  }
}

export function paintThingTile(
  canvas: CellCanvas,
  rect: CellRect,
  tile: ThingTile,
  textCells: TextCells,
): void {
  const { pixels, color } = tile.look;
  if (pixels && isLargeCell(rect)) paintPixels(canvas, rect, pixels, color);
  else paintSprite(canvas, rect, tile);
  paintStatusMarks(canvas, rect, tile, textCells);
}
