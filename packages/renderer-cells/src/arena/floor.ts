// The floor never moves, even in a screen shake, so it costs the terminal nothing once it is drawn.
import type { GlyphVariants, Sprite } from '@void-gladiator/protocol';
import { isSimpleText } from '@void-gladiator/ui';
import { createCellCanvas, hasManyColors } from '../canvas/canvas.ts';
import type { RgbCells } from '../canvas/rgb-cells.ts';
import type { ArenaPaintContext } from './paint-context.ts';

/** The texture of a floor that has none of its own, and of any floor with light effects. */
const STAGGERED_DOTS: GlyphVariants<Sprite> = {
  unicode: ['      ', '  ·   ', '      ', '      ', '     ·', '      '],
  ascii: ['      ', '  .   ', '      ', '      ', '     .', '      '],
};

/** A pattern, and the cells of a whole floor that is tiled with it. */
export interface TiledFloor {
  pattern: Sprite;
  cells: RgbCells;
}

function tileFloor({ canvas, floor, glyphs }: ArenaPaintContext, pattern: Sprite): TiledFloor {
  const tiles = createCellCanvas(floor.width, floor.height, { colors: canvas.colors, glyphs });
  for (let row = 0; row < floor.height; row++) {
    const line = pattern[row % pattern.length] ?? ' ';
    for (let column = 0; column < floor.width; column++) {
      const glyph = line.charAt(column % line.length);
      if (isSimpleText(glyph)) tiles.putGlyph(column, row, glyph, { fg: 0 });
    }
  }
  return { pattern, cells: tiles.cells };
}

export function paintArenaFloor(context: ArenaPaintContext): void {
  const { canvas, floor, floorLook } = context;
  // With fewer colours a texture cannot be faint, and would be mistaken for shots or pickups.
  const isTextured = hasManyColors(canvas.colors);
  const ownPattern = context.effects === 'full' ? floorLook.pattern : undefined;
  const pattern = (ownPattern ?? STAGGERED_DOTS)[context.glyphs];
  if (context.tiledFloor?.pattern !== pattern) context.tiledFloor = tileFloor(context, pattern);
  const texture = context.tiledFloor.cells.glyph;
  const { glyph, fg, bg } = canvas.cells;
  for (let row = 0; row < floor.height; row++) {
    const first = (floor.row + row) * canvas.columns + floor.column;
    bg.fill(floorLook.ground, first, first + floor.width);
    if (!isTextured) continue;
    fg.fill(floorLook.grain, first, first + floor.width);
    glyph.set(texture.subarray(row * floor.width, (row + 1) * floor.width), first);
  }
}
