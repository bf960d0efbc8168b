// One cell: the top of its stack in full, and a sign of what lies beneath.
import type { Rgb, Tile } from '@void-gladiator/protocol';
import type { Canvas, Rect } from '../canvas/canvas.ts';
import { mix } from '../canvas/rgb.ts';
import { THEME } from '../canvas/theme.ts';
import { paintThing } from './thing.ts';
import { paintWord, paintWordStrip } from './word.ts';

const BLOCK = { fg: 0x434056, bg: 0x26213c };
/** How much of its own colour a YOU casts on its cell. */
const GLOW_SHARE = 0.16;

export function paintTile(canvas: Canvas, rect: Rect, tile: Tile): void {
  switch (tile.type) {
    case 'block':
      return canvas.fill(rect, canvas.ascii ? '#' : '▒', BLOCK);
    case 'word':
      return paintWord(canvas, rect, tile);
    case 'thing':
      return paintThing(canvas, rect, tile);
  }
}

const groundOf = (tiles: readonly Tile[], floor: Rgb): Rgb =>
  tiles.reduce((ground, tile) => {
    if (tile.type !== 'thing') return ground;
    const own = tile.look.ground ?? ground;
    return tile.isYou ? mix(own, tile.look.color, GLOW_SHARE) : own;
  }, floor);

/** The channel or the initial of the one that is hidden, or how many are. */
function paintHidden(canvas: Canvas, rect: Rect, hidden: readonly Tile[]): void {
  const tile = hidden.at(-1);
  if (tile === undefined || tile.type === 'block') return;
  const [name, fg] = tile.type === 'word' ? [tile.text, tile.color] : [tile.name, tile.look.color];
  const count = hidden.length > 9 ? '+' : String(hidden.length);
  const [column, row] = [rect.column + rect.width - 1, rect.row + rect.height - 1];
  const channel = hidden.length === 1 && tile.type === 'thing' ? tile.channel : '';
  if (channel !== '') canvas.put(column, row, channel, { fg: THEME.void, bg: fg });
  else
    canvas.put(column, row, hidden.length > 1 ? count : name, { fg, bg: THEME.void, bold: true });
}

/** Words that share a cell take a row each. */
export function paintStack(canvas: Canvas, rect: Rect, tiles: readonly Tile[], floor: Rgb): void {
  canvas.fill(rect, ' ', { fg: THEME.plain, bg: groundOf(tiles, floor) });
  const top = tiles.at(-1);
  const words = tiles.filter((tile) => tile.type === 'word').slice(-rect.height);
  if (top?.type === 'word' && words.length > 1) {
    const row = rect.row + Math.floor((rect.height - words.length) / 2);
    words.forEach((word, index) => paintWordStrip(canvas, { ...rect, row: row + index }, word));
    const shown = new Set<Tile>(words);
    paintHidden(
      canvas,
      rect,
      tiles.filter((tile) => !shown.has(tile)),
    );
  } else if (top) {
    paintTile(canvas, rect, top);
    paintHidden(canvas, rect, tiles.slice(0, -1));
  }
}
