// Paints one board cell: its top tile in full, and a marker for any tiles beneath.
import type { Rgb, BoardTile } from '@void-gladiator/protocol';
import { mixColors } from '@void-gladiator/renderer-pixels';
import type { CellCanvas, CellRect } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import { paintThingTile } from './thing-tile.ts';
import { paintWordTile, paintWordTileRow } from './word-tile.ts';

const BLOCK_STYLE = { fg: 0x434056, bg: 0x26213c };
/**
 * The share of its own colour that a thing the player controls (YOU) adds to its cell's background.
 */
const GLOW_SHARE = 0.16;

export function paintTile(canvas: CellCanvas, rect: CellRect, tile: BoardTile): void {
  switch (tile.type) {
    case 'block':
      return canvas.fill(rect, canvas.ascii ? '#' : '▒', BLOCK_STYLE);
    case 'word':
      return paintWordTile(canvas, rect, tile);
    case 'thing':
      return paintThingTile(canvas, rect, tile);
  }
}

const stackBackground = (tiles: readonly BoardTile[], floor: Rgb): Rgb =>
  tiles.reduce((background, tile) => {
    if (tile.type !== 'thing') return background;
    const own = tile.look.ground ?? background;
    return tile.isYou ? mixColors(own, tile.look.color, GLOW_SHARE) : own;
  }, floor);

/**
 * Marks covered tiles in a cell's corner: several by their count, and a single tile by its
 * `channel` character if it has one, or else by its initial.
 */
function paintCoveredMarker(
  canvas: CellCanvas,
  rect: CellRect,
  hidden: readonly BoardTile[],
): void {
  const tile = hidden.at(-1);
  if (tile === undefined || tile.type === 'block') return;
  const [name, fg] = tile.type === 'word' ? [tile.text, tile.color] : [tile.name, tile.look.color];
  const count = hidden.length > 9 ? '+' : String(hidden.length);
  const [column, row] = [rect.column + rect.width - 1, rect.row + rect.height - 1];
  const channel = hidden.length === 1 && tile.type === 'thing' ? tile.channel : '';
  if (channel !== '') canvas.putGlyph(column, row, channel, { fg: THEME.void, bg: fg });
  else
    canvas.putGlyph(column, row, hidden.length > 1 ? count : name, {
      fg,
      bg: THEME.void,
      bold: true,
    });
}

/** Paints the tiles in a board cell, which are given bottom first. Stacked words get a row each. */
export function paintTileStack(
  canvas: CellCanvas,
  rect: CellRect,
  tiles: readonly BoardTile[],
  floor: Rgb,
): void {
  canvas.fill(rect, ' ', { fg: THEME.plain, bg: stackBackground(tiles, floor) });
  const top = tiles.at(-1);
  const words = tiles.filter((tile) => tile.type === 'word').slice(-rect.height);
  if (top?.type === 'word' && words.length > 1) {
    const row = rect.row + Math.floor((rect.height - words.length) / 2);
    words.forEach((word, index) => paintWordTileRow(canvas, { ...rect, row: row + index }, word));
    const shown = new Set<BoardTile>(words);
    paintCoveredMarker(
      canvas,
      rect,
      tiles.filter((tile) => !shown.has(tile)),
    );
  } else if (top) {
    paintTile(canvas, rect, top);
    paintCoveredMarker(canvas, rect, tiles.slice(0, -1));
  }
}
