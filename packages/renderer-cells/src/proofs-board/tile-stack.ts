// Paints board cells: the top tile of each in full, and a marker for any tiles beneath.
import type { Rgb, BoardTile, WordTile } from '@void-gladiator/protocol';
import { mixColors } from '@void-gladiator/renderer-pixels';
import type { CellCanvas, CellRect } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import { BOARD_BLOCK_COLORS, markCoveredTiles, YOU_WORD_GLOW } from './board-look.ts';
import { isLargeCell } from './cell-size.ts';
import { createTextCells, type TextCells } from './text-cells.ts';
import { HEADING_ARROWS, paintThingTile } from './thing-tile.ts';
import { needsTwoRows, placeLabel } from './word-label.ts';
import { paintLargeWord, paintSmallWord, paintSplitWord, paintWordRow } from './word-tile.ts';

/** The tiles in one cell, bottom first. */
export interface TileStack {
  rect: CellRect;
  tiles: readonly BoardTile[];
  floor: Rgb;
}

/**
 * The share of its own colour that a thing the player controls (YOU) adds to its cell's background.
 */
const GLOW_SHARE = 0.16;
/** A word hides most of its cell, so its glow is stronger. */
const WORD_GLOW_SHARE = 0.4;
/** A marker and the space that keeps it from reading as the last letter of a word. */
const MARKER_COLUMNS = 2;

/** Paints a tile with no regard for its neighbours, as when it slides. */
export function paintTile(
  canvas: CellCanvas,
  rect: CellRect,
  tile: BoardTile,
  textCells: TextCells = createTextCells(canvas),
): void {
  if (tile.type === 'block') return canvas.fill(rect, canvas.ascii ? '#' : '▒', BOARD_BLOCK_COLORS);
  if (tile.type === 'thing') return paintThingTile(canvas, rect, tile, textCells);
  if (isLargeCell(rect)) return paintLargeWord(canvas, rect, tile, textCells);
  if (needsTwoRows(tile.text, rect.width)) return paintSplitWord(canvas, rect, tile, textCells);
  const around = { textCells, hasThingLeft: false, hasThingRight: false };
  paintSmallWord(canvas, rect, tile, placeLabel(tile.text, rect, around), textCells);
}

const stackBackground = ({ tiles, floor }: TileStack): Rgb =>
  tiles.reduce((background, tile) => {
    if (tile.type === 'block') return background;
    if (tile.type === 'word')
      return tile.isYou ? mixColors(background, YOU_WORD_GLOW, WORD_GLOW_SHARE) : background;
    const own = tile.look.ground ?? background;
    return tile.isYou ? mixColors(own, tile.look.color, GLOW_SHARE) : own;
  }, floor);

/** Paints the marker at the right end of the last row of `rect`. */
function paintCoveredMarker(
  canvas: CellCanvas,
  rect: CellRect,
  covered: readonly BoardTile[],
  textCells: TextCells,
): void {
  const marker = markCoveredTiles(covered);
  if (marker === null) return;
  const { text, color, isChannel } = marker;
  const style = isChannel
    ? { fg: THEME.void, bg: color }
    : { fg: color, bg: THEME.void, bold: true };
  const [column, row] = [rect.column + rect.width - 1, rect.row + rect.height - 1];
  canvas.putGlyph(column, row, text, style);
  textCells.add(column, row);
}

/** Paints a moving word's heading in the middle of a row that its letters leave free. */
function paintWordHeading(
  canvas: CellCanvas,
  { column, row, width }: CellRect,
  { heading }: WordTile,
  textCells: TextCells,
): void {
  const middle = column + (width >> 1);
  if (!heading || textCells.has(middle, row)) return;
  canvas.putGlyph(middle, row, HEADING_ARROWS[heading], {
    fg: THEME.strong,
    bg: THEME.panel,
    bold: true,
  });
  textCells.add(middle, row);
}

/** The words that show in a cell, which are none if a thing is on top. */
const listShownWords = ({ rect, tiles }: TileStack): WordTile[] =>
  tiles.at(-1)?.type === 'word'
    ? tiles.filter((tile) => tile.type === 'word').slice(-rect.height)
    : [];

/** Paints words that share a cell, a row each. */
function paintWordRows(canvas: CellCanvas, stack: TileStack, textCells: TextCells): void {
  const { rect, tiles } = stack;
  const words = listShownWords(stack);
  const firstRow = rect.row + Math.floor((rect.height - words.length) / 2);
  const hasMarker = tiles.length > words.length;
  words.forEach((word, index) => {
    const row = firstRow + index;
    const isBesideMarker = hasMarker && row === rect.row + rect.height - 1;
    const width = rect.width - (isBesideMarker ? MARKER_COLUMNS : 0);
    paintWordRow(canvas, { ...rect, row, width }, word, textCells);
  });
  const covered = [...tiles];
  for (const word of words) covered.splice(covered.lastIndexOf(word), 1);
  paintCoveredMarker(canvas, rect, covered, textCells);
}

/** The word of a small cell, if it is alone there and takes one row, and so can move or overhang. */
function findMovableWord(stack: TileStack): WordTile | null {
  const [word, another] = listShownWords(stack);
  if (!word || another || isLargeCell(stack.rect)) return null;
  const hasMarker = stack.tiles.length > 1;
  return hasMarker || !needsTwoRows(word.text, stack.rect.width) ? word : null;
}

/**
 * Paints cells, which are given in reading order. Movable words go last, so that they can keep
 * clear of all other letters and marks.
 */
export function paintTileStacks(
  canvas: CellCanvas,
  stacks: readonly TileStack[],
  textCells: TextCells,
): void {
  const movableWords = stacks.map(findMovableWord);
  stacks.forEach((stack, index) => {
    const { rect, tiles } = stack;
    canvas.fill(rect, ' ', { fg: THEME.plain, bg: stackBackground(stack) });
    const top = tiles.at(-1);
    if (!top || movableWords[index]) return;
    if (listShownWords(stack).length > 1) return paintWordRows(canvas, stack, textCells);
    paintTile(canvas, rect, top, textCells);
    if (top.type === 'word' && isLargeCell(rect)) paintWordHeading(canvas, rect, top, textCells);
    paintCoveredMarker(canvas, rect, tiles.slice(0, -1), textCells);
  });
  stacks.forEach(({ rect, tiles }, index) => {
    const word = movableWords[index];
    if (!word) return;
    const [hasThingLeft = false, hasThingRight = false] = [index - 1, index + 1].map(
      (at) => stacks[at]?.rect.row === rect.row && stacks[at].tiles.at(-1)?.type === 'thing',
    );
    const label = placeLabel(word.text, rect, { textCells, hasThingLeft, hasThingRight });
    paintSmallWord(canvas, rect, word, label, textCells);
    const edgeRow = label.row === rect.row ? rect.row + 1 : rect.row;
    paintWordHeading(canvas, { ...rect, row: edgeRow }, word, textCells);
    const markerRect = label.row === rect.row ? rect : { ...rect, height: 1 };
    paintCoveredMarker(canvas, markerRect, tiles.slice(0, -1), textCells);
  });
}
